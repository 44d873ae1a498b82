package dev.sparkmaven.emr;

import static java.util.stream.Collectors.joining;

import dev.sparkmaven.cluster.JobStatus;
import dev.sparkmaven.job.State;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.emr.model.ActionOnFailure;
import software.amazon.awssdk.services.emr.model.CancelStepsInfo;
import software.amazon.awssdk.services.emr.model.CancelStepsRequestStatus;
import software.amazon.awssdk.services.emr.model.Step;
import software.amazon.awssdk.services.emr.model.StepCancellationOption;
import software.amazon.awssdk.services.emr.model.StepConfig;
import software.amazon.awssdk.services.emr.model.StepSummary;

/** The calls that add, read and cancel a cluster's steps. */
record Steps(Aws aws, String clusterId) {

    static final String RUNNER = "command-runner.jar";

    private static final int LONGEST_NAME = 256;
    private static final int TRIES = 5;

    /** It cannot be told whether EMR has taken the step. */
    static final class Uncertain extends IOException {
        Uncertain(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }

    /**
     * Adds a step, once: the call has no token that would make a repeat harmless. The words must be unique to this run.
     */
    String add(String name, List<String> words) throws IOException, InterruptedException {
        Backoff backoff = new Backoff();
        for (int tries = 1; ; tries++) {
            try {
                return Aws.call(
                        "Adding the step",
                        () -> aws.emrOnce()
                                .addJobFlowSteps(request -> request.jobFlowId(clusterId)
                                        .steps(StepConfig.builder()
                                                .name(name.substring(0, Math.min(name.length(), LONGEST_NAME)))
                                                // Any other action would end the cluster, or cancel other people's
                                                // steps.
                                                .actionOnFailure(ActionOnFailure.CONTINUE)
                                                .hadoopJarStep(
                                                        jar -> jar.jar(RUNNER).args(words))
                                                .build()))
                                .stepIds()
                                .get(0));
            } catch (IOException e) {
                if (!Aws.isThrottling(e.getCause()) && !Aws.isRefusal(e.getCause())) {
                    return find(words, backoff).orElseThrow(() -> new Uncertain(e));
                }
                if (Aws.isRefusal(e.getCause()) || tries == TRIES) {
                    throw e;
                }
                backoff.pause();
            }
        }
    }

    /** Looks among the newest steps for one whose answer was lost. */
    private Optional<String> find(List<String> words, Backoff backoff) throws InterruptedException {
        Optional<String> found = Optional.empty();
        for (int tries = 0; found.isEmpty() && tries < TRIES; tries++) {
            backoff.pause();
            try {
                found = Aws.call(
                                "Listing the steps",
                                () -> aws.emr()
                                        .listSteps(request -> request.clusterId(clusterId))
                                        .steps())
                        .stream()
                        .filter(step -> step.config().args().equals(words))
                        .map(StepSummary::id)
                        .findFirst();
            } catch (IOException stillUnreachable) {
                // The caller reports the first failure if this one lasts.
            }
        }
        return found;
    }

    Step describe(String id) throws IOException {
        return Aws.call(
                "Reading the step",
                () -> aws.emr()
                        .describeStep(request -> request.clusterId(clusterId).stepId(id))
                        .step());
    }

    /** Returns EMR's reason if it will not try. */
    Optional<String> cancel(String id) throws IOException {
        return Aws.call(
                        "Cancelling the step",
                        () -> aws.emr()
                                .cancelSteps(request -> request.clusterId(clusterId)
                                        .stepIds(id)
                                        .stepCancellationOption(StepCancellationOption.SEND_INTERRUPT)))
                .cancelStepsInfoList()
                .stream()
                .filter(info -> info.status() == CancelStepsRequestStatus.FAILED)
                .map(CancelStepsInfo::reason)
                .map(String::valueOf)
                .findFirst();
    }

    static JobStatus status(Step step) {
        State state = switch (step.status().state()) {
            case COMPLETED -> State.SUCCEEDED;
            case FAILED, INTERRUPTED -> State.FAILED;
            case CANCELLED -> State.KILLED;
            case PENDING, RUNNING, CANCEL_PENDING -> State.RUNNING;
            default -> State.UNKNOWN;
        };
        Stream<@Nullable String> failure = Stream.ofNullable(step.status().failureDetails())
                .flatMap(details -> Stream.of(details.reason(), details.message()));
        Stream<@Nullable String> change =
                Stream.ofNullable(step.status().stateChangeReason()).map(reason -> reason.message());
        return new JobStatus(
                step.id(),
                state,
                step.status().stateAsString(),
                Stream.concat(failure, change).filter(Objects::nonNull).collect(joining("\n")),
                null);
    }

    static boolean runsInCluster(Step step) {
        return Collections.indexOfSubList(step.config().args(), List.of("--deploy-mode", "cluster")) >= 0;
    }
}
