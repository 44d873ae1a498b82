package dev.sparkmaven.host.ssh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sparkmaven.host.ChildProcess;
import dev.sparkmaven.host.Digests;
import dev.sparkmaven.host.Transcript;
import dev.sparkmaven.host.Waiting;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.ShellWords;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The user's private folder on the host: files by their content, and what must not outlive a run. */
final class RemoteStore {

    private static final String ROOT = "\"$HOME/.cache/spark-maven-plugin\"";
    private static final String ENTER =
            "umask 077; mkdir -p " + ROOT + "/files && cd " + ROOT + " && chmod 700 . || exit; ";
    private static final int KEPT_DAYS = 30;

    /** For all but uploads. A hanging disk must not hold up a kill. */
    private static final Duration ANSWER_LIMIT = Duration.ofSeconds(40);

    /** Below sshd's limit of ten sessions on a connection. */
    private static final int PARALLEL_UPLOADS = 4;

    /** Reads names, reports the missing ones, marks the others as used, and prunes what nobody has used for long. */
    private static final String SURVEY = ENTER
            + "cd files; echo \"folder $PWD\"; used=.; "
            + "while IFS= read -r name; do if [ -f \"$name\" ]; then used=\"$used ${name%%/*}\"; else printf"
            + " 'missing %s\\n' \"$name\"; fi; done; "
            + "touch $used; find . ../runs -mindepth 1 -maxdepth 1 -mtime +" + KEPT_DAYS
            + " -exec rm -rf {} + 2>/dev/null; true";

    /** A cut connection looks like the end of the file, so the size decides. The rename is atomic. */
    private static final String RECEIVE = ENTER
            + "cd files; part=$(mktemp part.XXXXXX) || exit; trap 'rm -f \"$part\"' EXIT; cat >\"$part\" && "
            + "[ $(wc -c <\"$part\") -eq \"$2\" ] && mkdir -p \"${1%%/*}\" && { [ -f \"$1\" ] || mv -f \"$part\""
            + " \"$1\"; }";

    private static final String STORE_PRIVATELY = ENTER
            + "mkdir -p \"runs/$1\" && file=$(mktemp \"$PWD/runs/$1/XXXXXX\") && cat >\"$file\" && echo \"file $file\"";

    private final SshConnection connection;
    private final String host;
    private final Consumer<String> progress;
    private final String run = Digests.random();
    private final Map<Path, String> staged = new ConcurrentHashMap<>();
    private volatile boolean hasPrivateFiles;

    RemoteStore(SshConnection connection, String host, Consumer<String> progress) {
        this.connection = connection;
        this.host = host;
        this.progress = progress;
    }

    List<String> locate(List<Path> files) throws IOException, InterruptedException {
        String folder = script("echo folder " + ROOT + "/files", input -> {})
                .tagged("folder")
                .get(0);
        return Digests.storedNames(files).stream()
                .map(name -> folder + "/" + name)
                .toList();
    }

    List<String> stage(List<Path> wanted) throws IOException, InterruptedException {
        List<Path> files =
                wanted.stream().filter(file -> !staged.containsKey(file)).toList();
        if (!files.isEmpty()) {
            files.stream().filter(Files::isDirectory).findFirst().ifPresent(folder -> {
                throw new SetupException(
                        folder + " is a folder, and only files go over SSH. Zip it, and list it in <archives>.");
            });
            List<String> names = Digests.storedNames(files);
            Transcript survey = script(SURVEY, input -> input.write((String.join("\n", names) + "\n").getBytes(UTF_8)));
            Map<String, Path> missing = new LinkedHashMap<>();
            survey.tagged("missing").forEach(name -> missing.put(name, files.get(names.indexOf(name))));
            upload(missing);
            for (int i = 0; i < files.size(); i++) {
                staged.put(files.get(i), survey.tagged("folder").get(0) + "/" + names.get(i));
            }
        }
        return wanted.stream().map(file -> requireNonNull(staged.get(file))).toList();
    }

    private void upload(Map<String, Path> files) throws IOException, InterruptedException {
        if (files.isEmpty()) {
            return;
        }
        long bytes = files.values().stream()
                .mapToLong(file -> file.toFile().length())
                .sum();
        progress.accept("Uploading " + files.size() + (files.size() == 1 ? " file" : " files") + " ("
                + (bytes + 999) / 1000 + " kB) to " + host);
        List<Callable<?>> uploads = new ArrayList<>();
        files.forEach((name, file) -> uploads.add(
                () -> script(RECEIVE, input -> Files.copy(file, input), name, String.valueOf(Files.size(file)))));
        try {
            Waiting.forAll(PARALLEL_UPLOADS, uploads);
        } catch (IOException e) {
            throw new IOException("The upload broke off, so nothing was submitted. " + e.getMessage(), e);
        }
    }

    String storePrivately(String text) throws IOException, InterruptedException {
        hasPrivateFiles = true;
        return script(STORE_PRIVATELY, input -> input.write(text.getBytes(UTF_8)), run)
                .tagged("file")
                .get(0);
    }

    /** The shell command that removes this run's private files. */
    String removal() {
        return "rm -rf " + ROOT + "/runs/" + run;
    }

    void removePrivateFiles() throws IOException, InterruptedException {
        if (hasPrivateFiles) {
            script(removal(), input -> {});
        }
    }

    /** Scripts here are one line of sh, which any login shell passes on unchanged. */
    private Transcript script(String script, Input content, String... arguments)
            throws IOException, InterruptedException {
        Transcript transcript = new Transcript();
        List<String> words = Stream.concat(Stream.of("sh", "-c", script, "sh"), Stream.of(arguments))
                .toList();
        ChildProcess ssh = connection.start(List.of(), ShellWords.join(words), transcript, false);
        // Writing blocks on a slow link, and this thread must stay free for Ctrl-C.
        CompletableFuture<Boolean> written = Waiting.inBackground("upload", () -> {
            try (OutputStream input = ssh.input()) {
                content.writeTo(input);
                return true;
            }
        });
        if (!transcript
                .of(ssh, script.equals(RECEIVE) ? Duration.ofDays(1) : ANSWER_LIMIT)
                .succeeded()) {
            String reason = transcript.exitCode() == SshConnection.SSH_FAILED
                    ? "The connection to " + host + " was lost."
                    : "Storing files on " + host + " failed.";
            throw new IOException(
                    (reason + " " + transcript.errors()).strip(),
                    written.handle((done, failure) -> failure).join());
        }
        return transcript;
    }

    @FunctionalInterface
    private interface Input {
        void writeTo(OutputStream input) throws IOException;
    }
}
