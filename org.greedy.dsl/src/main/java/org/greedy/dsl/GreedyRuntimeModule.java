package org.greedy.dsl;

import com.google.inject.name.Names;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.linking.ILinkingDiagnosticMessageProvider;
import org.eclipse.xtext.parser.antlr.ISyntaxErrorMessageProvider;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.validation.CompositeEValidator;
import org.greedy.dsl.parsing.GreedyResource;
import org.greedy.dsl.parsing.GreedyValueConverters;
import org.greedy.dsl.parsing.SyntaxMessages;
import org.greedy.dsl.scoping.UnknownNames;

/** Where Greedy departs from Xtext's defaults. */
public class GreedyRuntimeModule extends AbstractGreedyRuntimeModule {
    @Override
    public Class<? extends XtextResource> bindXtextResource() {
        return GreedyResource.class;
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

    /** EMF's own checks would only repeat the parser's, in EMF's words. */
    public void configureUseEObjectValidator(com.google.inject.Binder binder) {
        binder.bind(Boolean.class)
                .annotatedWith(Names.named(CompositeEValidator.USE_EOBJECT_VALIDATOR))
                .toInstance(false);
    }
}
