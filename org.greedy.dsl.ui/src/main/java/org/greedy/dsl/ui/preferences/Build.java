package org.greedy.dsl.ui.preferences;

import com.google.common.base.Suppliers;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import org.greedy.dsl.ui.GreedyPlugin;
import org.osgi.framework.Bundle;
import org.osgi.framework.wiring.BundleWiring;

/** Tells one build of Greedy from another, which a version number does not during development. */
final class Build {
    /** The classes with the prelude, and the POMs, which pin the libraries. */
    private static final List<String> FOLDERS = List.of("org/greedy", "META-INF/maven");

    private static final Supplier<String> DIGEST = Suppliers.memoize(Build::read);

    private Build() {}

    /** The version, and a digest of the code. The first call reads all of that. */
    static String digest() {
        return DIGEST.get();
    }

    private static String read() {
        Bundle bundle = GreedyPlugin.get().getBundle();
        BundleWiring wiring = bundle.adapt(BundleWiring.class);
        int everywhere = BundleWiring.LISTRESOURCES_LOCAL | BundleWiring.LISTRESOURCES_RECURSE;
        List<String> names = FOLDERS.stream()
                .flatMap(folder -> wiring.listResources(folder, "*", everywhere).stream())
                .filter(name -> !name.endsWith("/"))
                .sorted()
                .toList();
        Hasher hasher = Hashing.sha256().newHasher();
        for (String name : names) {
            try (InputStream in = wiring.getClassLoader().getResourceAsStream(name)) {
                hasher.putUnencodedChars(name).putBytes(in.readAllBytes());
            } catch (IOException problem) {
                throw new UncheckedIOException(problem);
            }
        }
        return bundle.getVersion() + "+" + hasher.hash();
    }
}
