package org.greedy.dsl;

import com.google.inject.Injector;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EValidator;
import org.eclipse.xtext.XtextPackage;
import org.eclipse.xtext.resource.IResourceServiceProvider;
import org.greedy.dsl.syntax.SyntaxPackage;
import org.greedy.dsl.validation.GreedyValidator;

/** Sets the language up outside of Eclipse. EMF's packages and Guice's bindings take equally long, so each gets a core. */
public class GreedyStandaloneSetup extends GreedyStandaloneSetupGenerated {
    private CompletableFuture<Injector> injector;

    @Override
    public Injector createInjectorAndDoEMFRegistration() {
        // EMF's classes initialise one another, which two threads must not do at once. The bindings need only these.
        Objects.requireNonNull(EPackage.Registry.INSTANCE);
        Objects.requireNonNull(EValidator.Registry.INSTANCE);
        Objects.requireNonNull(IResourceServiceProvider.Registry.INSTANCE);
        injector = CompletableFuture.supplyAsync(
                super::createInjector, work -> new Thread(work, "greedy-bindings").start());
        Objects.requireNonNull(XtextPackage.eINSTANCE);
        Objects.requireNonNull(SyntaxPackage.eINSTANCE);
        return super.createInjectorAndDoEMFRegistration();
    }

    @Override
    public Injector createInjector() {
        return injector.join();
    }

    @Override
    public void register(Injector created) {
        super.register(created);
        created.getInstance(GreedyValidator.class);
    }
}
