package org.greedy.dsl.parsing;

import com.google.inject.Inject;
import com.google.inject.Provider;
import com.google.inject.Singleton;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.greedy.dsl.source.FileProblems;
import org.greedy.dsl.source.Link;
import org.greedy.dsl.source.Source;
import org.greedy.dsl.syntax.Import;
import org.greedy.runtime.internal.formats.reading.TableReader;

/** Loads files, their imports and the prelude into a resource set, each once. */
@Singleton
public class Specifications {
    private static final URI PRELUDE = URI.createURI("greedy:/prelude.greedy");
    private static final String PRELUDE_TEXT = readPrelude();
    private static final int MOST_BYTES = 16 << 20;

    @Inject
    private Provider<GreedyResource> newResource;

    public static URI uriOf(Path file) {
        return URI.createFileURI(file.toAbsolutePath().normalize().toString());
    }

    /** The real path where there is one, so that a file which is reached in two ways declares its names once. */
    public static Path identityOf(Path file) {
        try {
            if (Files.notExists(file) && file.toAbsolutePath().getParent() != null) {
                return file.toAbsolutePath().getParent().toRealPath().resolve(file.getFileName());
            }
            return Files.isRegularFile(file)
                    ? file.toRealPath()
                    : file.toAbsolutePath().normalize();
        } catch (IOException gone) {
            return file.toAbsolutePath().normalize();
        }
    }

    /** Lets the texts of editors stand in for their files. */
    public static void prefer(ResourceSet resources, Map<Path, String> texts) {
        texts.forEach((file, text) -> resources.getLoadOptions().put(uriOf(file), text));
    }

    /** Lets a map say where each link leads. One that it lacks is followed on the disk, and added. */
    public static void follow(ResourceSet resources, Map<Link, Path> links) {
        resources.getLoadOptions().put(Links.class, new Links(links));
    }

    private record Links(Map<Link, Path> targets) {}

    public GreedyResource load(ResourceSet resources, Path file) throws IOException {
        URI uri = uriOf(identityOf(file));
        if (resources.getResource(uri, false) instanceof GreedyResource known) {
            return known;
        }
        if (resources.getLoadOptions().get(uri) instanceof String text) {
            return text.equals(preludeText())
                    ? prelude(resources)
                    : parse(resources, uri, new Source(file.toString(), text), Optional.empty());
        }
        byte[] bytes = bytesOf(file);
        GreedyResource resource = create(resources, uri);
        resource.parse(Decoder.decode(file.toString(), bytes), Optional.empty());
        return resource;
    }

    private static byte[] bytesOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new IOException("it is larger than the limit of 16 MB");
            }
            return bytes;
        }
    }

    /** A table file. A byte that is not UTF-8 becomes the replacement character. */
    public static Source readText(Path file) throws IOException {
        byte[] bytes = bytesOf(file);
        Optional<String> binary = TableReader.binaryText(bytes);
        if (binary.isPresent()) {
            return new Source(file.toString(), binary.get());
        }
        Source source = Decoder.decode(file.toString(), bytes).source();
        if (source.text().indexOf(0) >= 0) {
            throw new IOException(
                    "it is not text or npy, or is UTF-16 without its mark; unpack it, or save it as CSV in UTF-8");
        }
        return source;
    }

    /** Where a host is given, the text sees the names that the host sees. */
    public GreedyResource parse(ResourceSet resources, URI uri, Source source, Optional<GreedyResource> host) {
        GreedyResource resource = create(resources, uri);
        resource.parse(new Decoder.Decoded(source, Optional.empty()), host);
        return resource;
    }

    private GreedyResource create(ResourceSet resources, URI uri) {
        GreedyResource resource = newResource.get();
        resource.setURI(uri);
        resources.getResources().add(resource);
        return resource;
    }

    public GreedyResource prelude(ResourceSet resources) {
        if (resources.getResource(PRELUDE, false) instanceof GreedyResource known) {
            return known;
        }
        return parse(resources, PRELUDE, new Source(Source.PRELUDE, preludeText()), Optional.empty());
    }

    public static String preludeText() {
        return PRELUDE_TEXT;
    }

    private static String readPrelude() {
        try (InputStream in = Specifications.class.getResourceAsStream("/org/greedy/dsl/prelude.greedy")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    /** The file that an import names, relative to the importing one. */
    public GreedyResource load(Import statement) throws IOException {
        return load(statement.eResource().getResourceSet(), pathFrom(statement, statement.getPath()));
    }

    /** The file that some part of a specification names. An expression counts as part of the file that it sees. */
    public static Path pathFrom(EObject part, String written) throws IOException {
        GreedyResource resource = (GreedyResource) part.eResource();
        Source source = resource.host().orElse(resource).source();
        if (!(resource.getResourceSet().getLoadOptions().get(Links.class) instanceof Links links)) {
            return pathFrom(source, written);
        }
        Link link = new Link(source.name(), written);
        if (!links.targets.containsKey(link)) {
            links.targets.put(link, pathFrom(source, written));
        }
        return links.targets.get(link);
    }

    private static Path pathFrom(Source source, String written) throws IOException {
        try {
            Path file = Path.of(source.isExpression() ? "expression" : source.name());
            Path real = Files.isSymbolicLink(file) ? file.toRealPath() : file;
            Path target = real.resolveSibling(written.replace('\\', '/'));
            if (Files.exists(target) && !Files.isRegularFile(target)) {
                // Reading a pipe or a device might never end.
                throw new IOException(Files.isDirectory(target) ? "it is a folder" : "it is no regular file");
            }
            if (Files.notExists(target)) {
                refuseIfMisleading(written);
            }
            Path tidy = target.normalize();
            boolean isSame = Files.exists(tidy) && Files.exists(target) && Files.isSameFile(tidy, target);
            return isSame ? tidy : target;
        } catch (InvalidPathException invalid) {
            throw new IOException(FileProblems.describe(invalid), invalid);
        }
    }

    /** The path of a missing file may look just like that of one which is there. */
    private static void refuseIfMisleading(String path) throws IOException {
        for (int character : path.codePoints().toArray()) {
            if (character != ' ' && Characters.isInvisible(character)) {
                throw new IOException(
                        "no such file; the path has an invisible character, " + Characters.describe(character));
            }
        }
        String encoding = System.getProperty("native.encoding");
        if (File.separatorChar == '/' && !encoding.equals("UTF-8") && !path.matches("\\p{ASCII}*")) {
            throw new IOException("no such file in " + encoding + "; if its name is in UTF-8, set LC_ALL=C.UTF-8");
        }
    }

    /** The files that one imports, leaving out any that cannot be read. The validator reports those. */
    public List<GreedyResource> importsOf(GreedyResource file) {
        return file.statements().stream()
                .flatMap(statement -> statement instanceof Import wanted ? tryToLoad(wanted).stream() : Stream.empty())
                .toList();
    }

    public Optional<GreedyResource> tryToLoad(Import statement) {
        try {
            return Optional.of(load(statement));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** A file, then everything that it imports directly or not. */
    public List<GreedyResource> withImports(GreedyResource root) {
        List<GreedyResource> files = new ArrayList<>(List.of(root));
        Set<GreedyResource> seen = new HashSet<>(files);
        for (int i = 0; i < files.size(); i++) {
            importsOf(files.get(i)).stream().filter(seen::add).forEachOrdered(files::add);
        }
        return files;
    }
}
