package dev.sparkmaven.runtime;

import dev.sparkmaven.host.Command;
import dev.sparkmaven.host.Host;
import dev.sparkmaven.host.Platform;
import dev.sparkmaven.job.SetupException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** A JDK on this machine, and its feature version. */
public record Jdk(Path home, int version) {

    /** As {@code java -version} prints it, or else {@code spark-submit --version}. */
    private static final Pattern VERSION =
            Pattern.compile("(?:(?:openjdk|java) version \"|Using Scala .*, )(?:1\\.)?(\\d+)");

    public static Jdk at(Path home, Host host) throws IOException, InterruptedException {
        if (home.equals(Path.of(System.getProperty("java.home")))) {
            return new Jdk(home, Runtime.version().feature());
        }
        String java = new Jdk(home, 0).java();
        OptionalInt version = Files.isExecutable(Path.of(java))
                ? versionIn(host.run(Command.of(java, "-version")).errors())
                : OptionalInt.empty();
        return new Jdk(
                home,
                version.orElseThrow(() -> new SetupException(
                        "<javaHome> is " + home + ", which has no working bin/java. Set it to a JDK's folder.")));
    }

    static OptionalInt versionIn(String text) {
        return VERSION.matcher(text)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .findFirst();
    }

    public String java() {
        return home.resolve("bin")
                .resolve(Platform.WINDOWS ? "java.exe" : "java")
                .toString();
    }
}
