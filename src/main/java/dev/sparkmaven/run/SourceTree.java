package dev.sparkmaven.run;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Notices changes to files by comparing their times and sizes. The JDK's own watcher takes seconds on a Mac, and misses
 * what is written into a folder that it has only just learnt of.
 */
public final class SourceTree {

    private static final Duration LEAST_PAUSE = Duration.ofMillis(25);

    /** What editors write beside the file being saved. */
    private static final Pattern EDITORS_OWN =
            Pattern.compile(".*(~|\\.sw[a-z]|\\.tmp|___jb_\\w+___)|\\.#.*|#.*#|4913|\\.DS_Store");

    private final List<Path> roots;
    private Map<Path, Stamp> known;
    private Duration pause = LEAST_PAUSE;

    private record Stamp(FileTime modified, long size) {}

    public SourceTree(List<Path> roots) throws IOException {
        this.roots = roots;
        this.known = scan();
    }

    /** How long to wait between looks, so that looking takes a small share of a core however large the tree is. */
    Duration pause() {
        return pause;
    }

    /** The files that were written or deleted since the last call, once a save of several has settled. */
    Set<Path> changes() throws IOException, InterruptedException {
        Map<Path, Stamp> before = known;
        for (Map<Path, Stamp> now = scan(); !now.equals(known); now = scan()) {
            known = now;
            Thread.sleep(LEAST_PAUSE.toMillis());
        }
        Map<Path, Stamp> after = known;
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .filter(file -> !Objects.equals(before.get(file), after.get(file)))
                .collect(Collectors.toSet());
    }

    private Map<Path, Stamp> scan() throws IOException {
        long start = System.nanoTime();
        Map<Path, Stamp> files = new HashMap<>();
        for (Path root : roots) {
            Files.walkFileTree(
                    root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            if (!EDITORS_OWN
                                    .matcher(file.getFileName().toString())
                                    .matches()) {
                                files.put(file, new Stamp(attributes.lastModifiedTime(), attributes.size()));
                            }
                            return FileVisitResult.CONTINUE;
                        }

                        @Override
                        public FileVisitResult visitFileFailed(Path file, IOException gone) {
                            return FileVisitResult.CONTINUE;
                        }
                    });
        }
        pause = Duration.ofNanos(Math.max(LEAST_PAUSE.toNanos(), 10 * (System.nanoTime() - start)));
        return files;
    }
}
