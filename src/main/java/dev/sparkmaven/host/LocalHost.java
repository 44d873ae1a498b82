package dev.sparkmaven.host;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** The machine that runs Maven. */
public final class LocalHost implements Host {

    private final Path directory;
    private final List<Path> privateFiles = new CopyOnWriteArrayList<>();

    /**
     * Creates the host.
     *
     * @param directory where commands run
     */
    public LocalHost(Path directory) {
        this.directory = directory;
    }

    @Override
    public String name() {
        return "this machine";
    }

    @Override
    public Running start(Command command, Lines output) throws IOException {
        return Supervisor.start(command, directory, output, privateFiles);
    }

    @Override
    public List<String> stage(List<Path> files) {
        return locate(files);
    }

    @Override
    public List<String> locate(List<Path> files) {
        return files.stream().map(Path::toString).toList();
    }

    @Override
    public Optional<String> storePrivately(String text) throws IOException {
        // The JDK makes temporary files readable by their owner only.
        Path file = Files.createTempFile("spark-maven-", ".properties");
        privateFiles.add(file);
        return Optional.of(Files.writeString(file, text).toString());
    }

    @Override
    public int tunnelToHere(int port) {
        return port;
    }

    @Override
    public URI forward(URI address) {
        return address;
    }

    @Override
    public boolean lostConnection(int exitCode) {
        return false;
    }

    @Override
    public void close() {
        privateFiles.forEach(file -> file.toFile().delete());
    }
}
