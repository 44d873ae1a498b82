package dev.sparkmaven.runtime;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Files that other builds may be reading or writing at the same moment. */
public final class Storage {

    private Storage() {}

    /** What all of the user's projects share, and can be made again. */
    public static Path cache() {
        return underHome("XDG_CACHE_HOME", ".cache");
    }

    /** What cannot be made again. */
    public static Path state() {
        return underHome("XDG_STATE_HOME", ".local/state");
    }

    private static Path underHome(String variable, String usual) {
        String chosen = System.getenv().getOrDefault(variable, "");
        return (chosen.isEmpty() ? Path.of(System.getProperty("user.home"), usual) : Path.of(chosen))
                .toAbsolutePath()
                .resolve("spark-maven-plugin");
    }

    /** Fills a path that does not exist yet. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Path path) throws IOException;
    }

    /** Makes a file or folder under another name, then renames it, so that nobody sees half of it. */
    public static Path write(Path target, Content content) throws IOException {
        Files.createDirectories(target.getParent());
        Path partial = target.resolveSibling(
                target.getFileName() + "." + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".part");
        try {
            content.writeTo(partial);
            return Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            delete(partial);
        }
    }

    /** Writes a small file, unless it has this content already. */
    public static Path write(Path target, byte[] content) throws IOException {
        boolean current = Files.isRegularFile(target) && Arrays.equals(Files.readAllBytes(target), content);
        return current ? target : write(target, partial -> Files.write(partial, content));
    }

    /** Gives a file a second name, which costs nothing on the same disk. */
    public static void linkOrCopy(Path source, Path target) throws IOException {
        try {
            Files.createLink(target, source.toRealPath());
        } catch (IOException | UnsupportedOperationException otherDisk) {
            Files.copy(source, target);
        }
    }

    /** Deletes a file or folder if it exists, without following links. */
    public static void delete(Path path) throws IOException {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> tree = Files.walk(path)) {
                for (Path each : tree.sorted(Comparator.reverseOrder()).toList()) {
                    Files.deleteIfExists(each);
                }
            }
        }
    }

    public static List<Path> children(Path directory) {
        return Stream.of(requireNonNullElse(directory.toFile().listFiles(), new File[0]))
                .map(File::toPath)
                .sorted()
                .toList();
    }
}
