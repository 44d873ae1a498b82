package dev.sparkmaven.emr;

import dev.sparkmaven.host.Lines;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.emr.model.Step;

/**
 * The logs of a step and of its driver, which EMR copies to S3 every five minutes.
 *
 * @param root the cluster's own folder under its log URI
 */
record StepLogs(S3Store store, S3Path root) {

    private static final Pattern APPLICATION = Pattern.compile("application_\\d+_\\d+");

    /** An earlier copy of a log has none of these, and would lack the exception. */
    private static final Pattern LAST_WORDS = Pattern.compile(
            "Exception in thread \"main\"|Command exiting with ret|User class threw|Final app status|Shutdown"
                    + " hook called");

    /** @param whole whether the copy reaches the end of the job */
    record Found(Optional<S3Path> driver, boolean whole) {}

    S3Path folderOf(Step step) {
        return root.resolve("steps/" + step.id());
    }

    String whereabouts(Step step) {
        return folderOf(step) + "/" + (Steps.runsInCluster(step) ? " and " + root.resolve("containers/") : "");
    }

    /** The folder with the driver's output: the step's own, or the first container of the last attempt. */
    Found find(Step step) throws IOException {
        Deque<String> applications = new ArrayDeque<>();
        boolean stepWhole = isWhole(
                folderOf(step),
                line -> APPLICATION
                        .matcher(line)
                        .results()
                        .map(MatchResult::group)
                        .filter(id -> !id.equals(applications.peekLast()))
                        .forEach(applications::add));
        if (!Steps.runsInCluster(step) || applications.isEmpty()) {
            return new Found(Optional.empty(), stepWhole);
        }
        Optional<S3Path> driver = store.list(root.resolve("containers/" + applications.getLast())).stream()
                .filter(log -> log.key().endsWith("_000001/stderr.gz"))
                .max(Comparator.comparing(S3Path::key))
                .map(log -> new S3Path(log.bucket(), log.key().replaceFirst("/stderr.gz$", "")));
        return new Found(driver, driver.isPresent() && isWhole(driver.get(), line -> {}));
    }

    private boolean isWhole(S3Path folder, Consumer<String> lines) throws IOException {
        AtomicBoolean whole = new AtomicBoolean();
        store.readLines(
                folder.resolve("stderr.gz"),
                lines.andThen(line ->
                        whole.compareAndSet(false, LAST_WORDS.matcher(line).find())));
        return whole.get();
    }

    void copy(S3Path folder, Lines output) throws IOException {
        for (boolean standardError : new boolean[] {false, true}) {
            AtomicInteger count = new AtomicInteger();
            store.readLines(folder.resolve(standardError ? "stderr.gz" : "stdout.gz"), line -> {
                output.line(standardError, line);
                if (count.incrementAndGet() % 1000 == 0) {
                    output.idle();
                }
            });
            output.idle();
        }
    }
}
