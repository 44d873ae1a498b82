package dev.sparkmaven.cluster;

import dev.sparkmaven.companion.Wire;
import dev.sparkmaven.companion.probe.Probe;
import dev.sparkmaven.host.Lines;
import dev.sparkmaven.host.Running;
import dev.sparkmaven.host.Signal;
import dev.sparkmaven.host.Transcript;
import dev.sparkmaven.host.Waiting;
import dev.sparkmaven.job.Durations;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.SetupException;
import dev.sparkmaven.job.State;
import dev.sparkmaven.runtime.Companion;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Learns about jobs through the companion's probe, which runs where spark-submit does.
 *
 * @param masterUi for standalone: the master's web address, a legacy port that knows it, or empty
 */
public record ProbedJobs(Starter starter, Master master, String masterUi) implements ClusterJobs {

    /** The probe's own limit for a kill, and the time to start it. */
    private static final Duration ANSWER_LIMIT = Duration.ofSeconds(55);

    /** Starts a companion class through spark-submit, with the job's settings. */
    @FunctionalInterface
    public interface Starter {
        Running start(String mainClass, List<String> arguments, Lines output) throws IOException, InterruptedException;
    }

    /**
     * The way from the submitting host to the cluster.
     *
     * @param address of that host, as the cluster sees it
     * @param rest whether a standalone master's REST port answered
     */
    public record Route(String address, boolean rest) {}

    public ProbedJobs withMasterUi(String known) {
        return new ProbedJobs(starter, master, known);
    }

    public Route route() throws IOException, InterruptedException {
        Signal answer = ask(Probe.Action.ROUTE, "");
        if (answer.kind() != Wire.Kind.ROUTE) {
            throw new SetupException("The cluster " + master.url() + " does not answer: "
                    + status(answer).details() + ". Check <master>, and that the cluster is up.");
        }
        return new Route(answer.field(0), answer.field(1).equals("rest"));
    }

    @Override
    public JobStatus status(String id) throws IOException, InterruptedException {
        return status(ask(Probe.Action.STATUS, id));
    }

    @Override
    public JobStatus kill(String id) throws IOException, InterruptedException {
        return status(ask(Probe.Action.KILL, id));
    }

    @Override
    public Running follow(String id, Follower follower) throws IOException, InterruptedException {
        Lines driver = follower.output();
        Lines ownChatter = new Lines() {
            @Override
            public void line(boolean standardError, String text) {
                // A failure that matters arrives as a status.
            }

            @Override
            public void idle() {
                driver.idle();
            }
        };
        return start(
                Probe.Action.FOLLOW,
                id,
                Signal.sorting(
                        signal -> {
                            switch (signal.kind()) {
                                case STATUS -> follower.status(status(signal));
                                case UI -> follower.ui(signal.field(0));
                                case STDOUT, STDERR -> driver.line(signal.kind() == Wire.Kind.STDERR, signal.field(0));
                                default -> follower.note(signal.field(0));
                            }
                        },
                        ownChatter));
    }

    private Signal ask(Probe.Action action, String id) throws IOException, InterruptedException {
        CompletableFuture<Signal> answer = new CompletableFuture<>();
        Transcript rest = new Transcript();
        Consumer<Signal> answers = signal -> {
            if (signal.kind() == Wire.Kind.STATUS || signal.kind() == Wire.Kind.ROUTE) {
                answer.complete(signal);
            }
        };
        try (Running probe = start(action, id, Signal.sorting(answers, rest))) {
            String silence = Waiting.forAny(ANSWER_LIMIT, answer, probe.exit())
                    ? "no answer"
                    : "no answer within " + Durations.format(ANSWER_LIMIT);
            String reason = rest.errors()
                    .lines()
                    .filter(line -> line.matches("(Exception|Error|ssh:).*"))
                    .findFirst()
                    .orElse(silence);
            return answer.getNow(
                    new Signal(Wire.Kind.STATUS, List.of(id, State.UNKNOWN.name(), State.UNKNOWN.name(), reason)));
        }
    }

    private Running start(Probe.Action action, String id, Lines output) throws IOException, InterruptedException {
        return starter.start(Companion.PROBE, List.of(action.name(), master.url(), id, masterUi), output);
    }

    private static JobStatus status(Signal signal) {
        return new JobStatus(
                signal.field(0),
                State.valueOf(signal.field(1)),
                signal.field(2),
                signal.field(3),
                signal.field(4).isEmpty() ? null : signal.number(4));
    }
}
