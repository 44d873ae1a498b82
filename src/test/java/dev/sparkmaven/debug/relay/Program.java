package dev.sparkmaven.debug.relay;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;

/** The small job in {@code debuggee/} among the test resources, compiled for JDK 8 and up. */
record Program(Path directory) {
    static final String TASK = "job.Task";
    static final Program ORIGINAL = compile("original", source -> source);

    /** With another result and another line table. */
    static final Program EDITED = compile("edited", source -> source.replace("input * 2;", "Math.abs(input) * 3;"));

    /** The line of {@code Task} that ends with this comment. */
    static int line(String mark) {
        List<String> lines = source("Task").lines().toList();
        return IntStream.range(0, lines.size())
                        .filter(index -> lines.get(index).endsWith("// " + mark))
                        .findFirst()
                        .orElseThrow()
                + 1;
    }

    /** What the launcher's child class loader reads. */
    Path jobClasses() {
        return directory.resolve("job");
    }

    Path launcherClasses() {
        return directory.resolve("launcher");
    }

    byte[] taskBytes() throws IOException {
        return Files.readAllBytes(jobClasses().resolve("job/Task.class"));
    }

    private static Program compile(String name, UnaryOperator<String> edit) {
        Program program = new Program(Path.of("target", "debuggee", name).toAbsolutePath());
        compile("Task", edit.apply(source("Task")), program.jobClasses());
        compile("TestExecutorBackend", source("TestExecutorBackend"), program.launcherClasses());
        return program;
    }

    private static void compile(String className, String source, Path output) {
        try {
            Path file = Files.writeString(Files.createDirectories(output).resolve(className + ".java"), source);
            String[] arguments = {
                "-g",
                "--release",
                "8",
                "-Xlint:-options",
                "-proc:none",
                "-cp",
                output.toString(),
                "-d",
                output.toString(),
                file.toString()
            };
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String resource(String name) {
        try (InputStream in = Program.class.getResourceAsStream("debuggee/" + name)) {
            return new String(requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String source(String className) {
        return resource(className + ".java");
    }
}
