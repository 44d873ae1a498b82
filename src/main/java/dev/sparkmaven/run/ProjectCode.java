package dev.sparkmaven.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparkmaven.job.Resource;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.report.failure.JobCode;
import dev.sparkmaven.runtime.ClassFiles;
import dev.sparkmaven.runtime.Library;
import dev.sparkmaven.runtime.Program;
import dev.sparkmaven.runtime.Project;
import dev.sparkmaven.runtime.SparkFacts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Answers the diagnosis from the project's sources and jars. */
record ProjectCode(Project project, Assembly assembly, SparkFacts spark, boolean sparkIsHere) implements JobCode {

    @Override
    public boolean isUsers(String className) {
        Program program = assembly.program();
        String outermost = className.replaceFirst("\\$.*", "");
        if (program.ownClasses().contains(className) || program.ownClasses().contains(outermost)) {
            return true;
        }
        // Of a ready jar only the main class is known, so its package stands for the user's code.
        String mainPackage = program.mainClass().replaceFirst("[^.]+$", "");
        return program.ownClasses().size() <= 1 && !mainPackage.isEmpty() && className.startsWith(mainPackage);
    }

    @Override
    public Optional<Source> source(String className, String fileName, int line) {
        String folder = className.replaceFirst("[^.]+$", "").replace('.', '/');
        try {
            for (Path root : project.sourceRoots()) {
                Optional<Path> file = find(root, folder, fileName);
                if (file.isPresent()) {
                    String path = project.directory().relativize(file.get()).toString();
                    return new String(Files.readAllBytes(file.get()), UTF_8)
                            .lines()
                            .skip(line - 1L)
                            .findFirst()
                            .map(text -> new Source(path, text));
                }
            }
        } catch (IOException | IllegalArgumentException unreadable) {
            // The frame alone still says where.
        }
        return Optional.empty();
    }

    /** Scala files need not lie in the folder of their package. */
    private static Optional<Path> find(Path root, String folder, String fileName) throws IOException {
        Path usual = root.resolve(folder).resolve(fileName);
        if (Files.isRegularFile(usual) || !fileName.endsWith(".scala") || !Files.isDirectory(root)) {
            return Optional.of(usual).filter(Files::isRegularFile);
        }
        try (Stream<Path> tree = Files.walk(root)) {
            List<Path> found = tree.filter(path -> path.endsWith(fileName)).toList();
            return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
        }
    }

    @Override
    public List<Copy> copiesOf(String className) {
        List<Copy> copies = new ArrayList<>();
        Program program = assembly.program();
        if (Resource.parse(program.application()).isLocal()) {
            add(copies, className, Path.of(program.application()), Role.SHIPPED);
        }
        for (Library library : project.libraries()) {
            boolean shipped = program.jars().stream().anyMatch(jar -> jar.key().equals(library.key()));
            boolean sparks = assembly.libraries().sparks().contains(library);
            if (add(
                            copies,
                            className,
                            jarOf(library),
                            shipped ? Role.SHIPPED : library.provided() && !sparks ? Role.PROVIDED : Role.LEFT_OUT)
                    && !sparkIsHere) {
                // A remote Spark's jars are known by name only.
                spark.jars().stream()
                        .filter(jar -> jar.matches(Pattern.quote(library.artifact()) + "-\\d.*"))
                        .forEach(jar -> copies.add(new Copy(Role.SPARK, jar)));
            }
        }
        if (sparkIsHere) {
            spark.jars().stream()
                    .filter(jar -> jar.endsWith(".jar"))
                    .forEach(jar -> add(copies, className, Path.of(spark.home(), "jars", jar), Role.SPARK));
        }
        return copies;
    }

    /** A sibling module's file is a folder named classes, so the jar that was made of it says more. */
    private Path jarOf(Library library) {
        return assembly.program().jars().stream()
                .filter(jar -> jar.key().equals(library.key()) && Files.isDirectory(library.file()))
                .map(Library::file)
                .findFirst()
                .orElse(library.file());
    }

    private static boolean add(List<Copy> copies, String className, Path jar, Role role) {
        try {
            return ClassFiles.contains(jar, className)
                    && copies.add(new Copy(role, jar.getFileName().toString()));
        } catch (IOException | SetupException unreadable) {
            return false;
        }
    }

    @Override
    public String runtime() {
        return spark.describe();
    }
}
