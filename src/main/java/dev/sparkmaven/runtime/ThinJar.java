package dev.sparkmaven.runtime;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A classes folder as a jar. The same classes give the same bytes, so a host that has them is sent nothing.
 *
 * @param javaVersion the oldest Java that loads all of its classes
 */
public record ThinJar(Path file, Set<String> classes, List<String> mainClasses, int javaVersion) {

    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2020, 1, 1, 0, 0);

    public static ThinJar pack(Path folder, Path jar) throws IOException {
        Set<String> classes = new HashSet<>();
        List<String> mainClasses = new ArrayList<>();
        AtomicInteger javaVersion = new AtomicInteger();
        Storage.write(jar, partial -> {
            try (ZipOutputStream zip =
                    new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(partial), 1 << 16))) {
                zip.setLevel(Deflater.BEST_SPEED);
                for (String name : entries(folder)) {
                    byte[] content = name.endsWith("/") ? new byte[0] : Files.readAllBytes(folder.resolve(name));
                    zip.putNextEntry(timeless(name));
                    zip.write(content);
                    if (ClassFiles.isClass(name)) {
                        classes.add(ClassFiles.className(name));
                        javaVersion.accumulateAndGet(ClassFiles.javaVersion(content), Math::max);
                        if (ClassFiles.hasMain(content)) {
                            mainClasses.add(ClassFiles.className(name));
                        }
                    }
                }
            }
        });
        return new ThinJar(jar, classes, mainClasses, javaVersion.get());
    }

    static ZipEntry timeless(String name) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(ENTRY_TIME);
        return entry;
    }

    public static Set<String> classesIn(Path folder) throws IOException {
        return entries(folder).stream()
                .filter(ClassFiles::isClass)
                .map(ClassFiles::className)
                .collect(Collectors.toSet());
    }

    /** Folders get entries too, since libraries that scan the class path look for them. */
    private static List<String> entries(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> tree = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return tree.skip(1)
                    .map(path -> folder.relativize(path).toString().replace(File.separatorChar, '/')
                            + (Files.isDirectory(path) ? "/" : ""))
                    .sorted()
                    .toList();
        }
    }
}
