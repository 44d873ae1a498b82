package dev.sparkmaven.host;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A place that runs spark-submit. Closing it removes its private files and tunnels. */
public interface Host extends AutoCloseable {

    /** How messages name it. */
    String name();

    /** Starts a command, which ends at the latest when Maven does. */
    Running start(Command command, Lines output) throws IOException;

    /** Makes files of this machine readable by spark-submit, and returns their locations in the same order. */
    List<String> stage(List<Path> files) throws IOException, InterruptedException;

    /** Where {@link #stage} would put them. */
    List<String> locate(List<Path> files) throws IOException, InterruptedException;

    /** Stores text that only the user can read, and returns its path. Empty if this host has no such place. */
    Optional<String> storePrivately(String text) throws IOException, InterruptedException;

    /** A loopback port of the host that leads to this loopback port of this machine. */
    int tunnelToHere(int port) throws IOException, InterruptedException;

    /** An address for this machine's browser, given one that the host can reach. */
    URI forward(URI address) throws IOException, InterruptedException;

    /** Whether a command's exit code means that the way to the host broke, and says nothing of the command. */
    boolean lostConnection(int exitCode);

    @Override
    void close();

    default String stage(Path file) throws IOException, InterruptedException {
        return stage(List.of(file)).get(0);
    }

    /** Runs a short command to its end. */
    default Transcript run(Command command) throws IOException, InterruptedException {
        Transcript transcript = new Transcript();
        return transcript.of(start(command, transcript), Duration.ofMinutes(2));
    }
}
