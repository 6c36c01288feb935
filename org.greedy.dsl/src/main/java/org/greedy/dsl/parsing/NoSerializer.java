package org.greedy.dsl.parsing;

import java.io.Writer;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.resource.SaveOptions;
import org.eclipse.xtext.serializer.ISerializer;
import org.eclipse.xtext.util.ReplaceRegion;

/** Greedy edits text and never writes a tree. Xtext's serializer would be built all the same, at every start. */
public class NoSerializer implements ISerializer {
    @Override
    public String serialize(EObject part) {
        throw refusal();
    }

    @Override
    public String serialize(EObject part, SaveOptions options) {
        throw refusal();
    }

    @Override
    public void serialize(EObject part, Writer writer, SaveOptions options) {
        throw refusal();
    }

    @Override
    public ReplaceRegion serializeReplacement(EObject part, SaveOptions options) {
        throw refusal();
    }

    private static UnsupportedOperationException refusal() {
        return new UnsupportedOperationException("a syntax tree is never written");
    }
}
