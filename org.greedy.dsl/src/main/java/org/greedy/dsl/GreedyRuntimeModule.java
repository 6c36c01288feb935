package org.greedy.dsl;

import com.google.inject.name.Names;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.linking.ILinkingDiagnosticMessageProvider;
import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.serializer.ISerializer;
import org.eclipse.xtext.serializer.sequencer.ISemanticSequencer;
import org.eclipse.xtext.serializer.sequencer.ISyntacticSequencer;
import org.eclipse.xtext.service.SingletonBinding;
import org.eclipse.xtext.validation.CompositeEValidator;
import org.greedy.dsl.parsing.GreedyResource;
import org.greedy.dsl.parsing.GreedyValueConverters;
import org.greedy.dsl.parsing.NoSerializer;
import org.greedy.dsl.parsing.SoftParser;
import org.greedy.dsl.parsing.SyntaxMessages;
import org.greedy.dsl.scoping.UnknownNames;
import org.greedy.dsl.validation.GreedyValidator;

/** Where Greedy departs from Xtext's defaults. */
public class GreedyRuntimeModule extends AbstractGreedyRuntimeModule {
    @Override
    public Class<? extends XtextResource> bindXtextResource() {
        return GreedyResource.class;
    }

    @Override
    public Class<? extends IParser> bindIParser() {
        return SoftParser.class;
    }

    @Override
    public Class<? extends IValueConverterService> bindIValueConverterService() {
        return GreedyValueConverters.class;
    }

    public Class<? extends ISyntaxErrorMessageProvider> bindISyntaxErrorMessageProvider() {
        return SyntaxMessages.class;
    }

    public Class<? extends ILinkingDiagnosticMessageProvider> bindILinkingDiagnosticMessageProvider() {
        return UnknownNames.class;
    }

    @Override
    public Class<? extends ISerializer> bindISerializer() {
        return NoSerializer.class;
    }

    /** Null leaves a service out. Only the serializer needs this one and the next two. */
    @Override
    public Class<? extends ISemanticSequencer> bindISemanticSequencer() {
        return null;
    }

    @Override
    public Class<? extends ISyntacticSequencer> bindISyntacticSequencer() {
        return null;
    }

    @Override
    public void configureGenericSemanticSequencer(com.google.inject.Binder binder) {
        // Nothing is bound.
    }

    /** Not eager, since it needs EMF's packages, which {@link GreedyStandaloneSetup} makes meanwhile. */
    @Override
    @SingletonBinding
    public Class<? extends GreedyValidator> bindGreedyValidator() {
        return GreedyValidator.class;
    }

    /** EMF's own checks would only repeat the parser's, in EMF's words. */
    public void configureUseEObjectValidator(com.google.inject.Binder binder) {
        binder.bind(Boolean.class)
                .annotatedWith(Names.named(CompositeEValidator.USE_EOBJECT_VALIDATOR))
                .toInstance(false);
    }
}
