package dev.sparkmaven.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.ObjectReference;
import dev.sparkmaven.testing.Build;
import dev.sparkmaven.testing.JdiClient;
import dev.sparkmaven.testing.JdiSession;
import dev.sparkmaven.testing.JdiStop;
import dev.sparkmaven.testing.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Scala sources under the debugger and in watch mode. */
@Tag("clusters")
class ScalaIT {

    @RegisterExtension
    final Sample sample = new Sample();

    private Path source;

    @BeforeEach
    void addScala() throws IOException {
        source = sample.ownCopy("scala")
                .add("plugins", Sample.SCALA_PLUGIN)
                .write(
                        "src/main/scala/Lengths.scala",
                        Files.readString(Path.of("src/it/scala-job/src/main/scala/Lengths.scala"))
                                .replace("package it", "package jobs"));
    }

    @Test
    void aBreakpointInAClosureStopsOnAnExecutor() throws Exception {
        Build build = sample.start("debug", "Lengths", "-Dspark.master=local-cluster[2,1,1024]");

        try (JdiSession debugger = JdiSession.attach(JdiClient.JDK, build.debugPort())) {
            debugger.breakAt("jobs.Lengths$", Files.readAllLines(source).indexOf("      length * 2") + 1);
            debugger.start();
            List<String> words = new ArrayList<>();
            for (int stops = 0; stops < 2; stops++) {
                JdiStop stop = debugger.awaitStop();
                assertThat(stop.threadName()).startsWith("[executor ");
                assertThat(stop.localText("length")).isEqualTo("5");
                words.add(JdiStop.text(stop.call(
                        (ObjectReference) stop.local("word"),
                        "concat",
                        debugger.vm().mirrorOf("!"))));
                stop.resume();
            }
            assertThat(words).containsExactlyInAnyOrder("spark!", "maven!");
        }
        build.succeeds().says("total=20");
    }

    @Test
    void watchFollowsScalaSources() throws IOException {
        Build watch = sample.start("watch", "Lengths");
        watch.await("^total=20");

        Sample.write(source, Files.readString(source).replace("length * 2", "length / (length - 5)"));

        watch.await("At: src/main/scala/Lengths.scala:\\d+\\R.*length / \\(length - 5\\)");
        watch.pressCtrlC();
    }
}
