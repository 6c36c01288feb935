package org.greedy.dsl.parsing;

import java.text.Normalizer;
import org.eclipse.xtext.conversion.IValueConverter;
import org.eclipse.xtext.conversion.ValueConverter;
import org.eclipse.xtext.conversion.impl.AbstractDeclarativeValueConverterService;
import org.eclipse.xtext.conversion.impl.AbstractNullSafeConverter;
import org.eclipse.xtext.conversion.impl.AbstractToStringConverter;
import org.eclipse.xtext.nodemodel.INode;

/** A string has no escapes, so that Windows paths work. Numbers stay the text they are. */
public class GreedyValueConverters extends AbstractDeclarativeValueConverterService {
    /** An accent may be saved as part of its letter or after it, and nobody can see which. */
    @ValueConverter(rule = "ID")
    public IValueConverter<String> name() {
        return new AbstractToStringConverter<>() {
            @Override
            protected String internalToValue(String written, INode node) {
                return Normalizer.normalize(written, Normalizer.Form.NFC);
            }
        };
    }

    @ValueConverter(rule = "STRING")
    public IValueConverter<String> string() {
        return new AbstractNullSafeConverter<>() {
            @Override
            protected String internalToValue(String written, INode node) {
                return written.length() < 2 ? "" : written.substring(1, written.length() - 1);
            }

            @Override
            protected String internalToString(String value) {
                return '"' + value + '"';
            }
        };
    }
}
