package dev.sparkmaven.runtime;

import static java.util.stream.Collectors.joining;

import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.Resource;
import dev.sparkmaven.job.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives local files the paths and names under which Spark ships them right. Closing it removes the copies. */
public final class ShippedFiles implements AutoCloseable {

    /** Spark splits lists at commas, and reads the others as parts of a URI or a glob. */
    private static final Pattern MISREAD = Pattern.compile("[,#%*?\\[\\]{}]");

    private final Map<String, Path> byName = new HashMap<>();
    private @Nullable Path copies;

    /** A jar under a name of its own: Spark skips a second one of the same name, and runs on without it. */
    public String jar(Path file) throws IOException {
        return place(file, freeName(file), false);
    }

    /**
     * One empty jar whose manifest names these, for JVMs on this machine. They end up in the same class loader as if
     * each were listed, and Spark is spared copying each and starting a chmod process for it.
     */
    public String linking(List<String> jars) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        jars.stream()
                                .map(jar -> Path.of(jar).toUri().toASCIIString())
                                .collect(joining(" ")));
        Path links = copies().resolve("spark-maven-libraries.jar");
        new JarOutputStream(Files.newOutputStream(links), manifest).close();
        return links.toString();
    }

    private Path copies() throws IOException {
        if (copies == null) {
            copies = Files.createTempDirectory("spark-maven-");
        }
        return copies;
    }

    private String freeName(Path file) {
        String plain = MISREAD.matcher(file.getFileName().toString()).replaceAll("_");
        String name = plain;
        for (int n = 2; !byName.getOrDefault(name, file).equals(file); n++) {
            name = n + "-" + plain;
        }
        return name;
    }

    /** An item of the list with this key. */
    public String item(String key, Resource resource) throws IOException {
        if (!resource.isLocal()) {
            return resource.toString();
        }
        Path file = Path.of(resource.location());
        if (key.equals(Keys.JARS)) {
            return jar(file);
        }
        // Only YARN honours the alias of a plain file, so that file travels under it.
        boolean keepsAlias = key.equals(Keys.ARCHIVES) && resource.alias() != null;
        String name = keepsAlias ? freeName(file) : resource.name();
        if (MISREAD.matcher(name).find() || !byName.getOrDefault(name, file).equals(file)) {
            throw new SetupException("Spark cannot ship " + file + " as '" + name
                    + "': names must differ, and hold none of , # % * ? [ ] { }. Give it an alias, as in file#alias.");
        }
        return new Resource(place(file, name, keepsAlias), keepsAlias ? resource.alias() : null).toString();
    }

    private String place(Path file, String name, boolean readAsUri) throws IOException {
        byName.put(name, file);
        String path = file.toString();
        if (file.endsWith(name) && !MISREAD.matcher(path).find() && !(readAsUri && path.contains(" "))) {
            return path;
        }
        Path copy = copies().resolve(readAsUri ? name.replace(' ', '_') : name);
        if (!Files.exists(copy)) {
            Storage.linkOrCopy(file, copy);
        }
        return copy.toString();
    }

    @Override
    public void close() throws IOException {
        if (copies != null) {
            Storage.delete(copies);
        }
    }
}
