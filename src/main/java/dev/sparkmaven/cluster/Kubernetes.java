package dev.sparkmaven.cluster;

import dev.sparkmaven.companion.probe.Probe;
import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Kubernetes, where a job's id is {@code namespace:pod}. */
final class Kubernetes implements ClusterManager {

    private static final String POD_NAME = "spark.kubernetes.driver.pod.name";
    private static final String NAMESPACE = "spark.kubernetes.namespace";
    private static final String UPLOAD_PATH = "spark.kubernetes.file.upload.path";

    /** Spark appends to the name, and the whole may have 63 characters. */
    private static final int NAME_LENGTH = 30;

    @Override
    public List<String> modules() {
        return List.of("kubernetes");
    }

    @Override
    public Job prepare(Job job, String tag) {
        Settings settings = job.settings().with("spark.kubernetes.executor.label." + Probe.TAG_LABEL, tag);
        for (Map.Entry<String, String> variable : job.portableEnvironment().entrySet()) {
            settings = settings.with("spark.executorEnv." + variable.getKey(), literal(variable.getValue()))
                    .with("spark.kubernetes.driverEnv." + variable.getKey(), literal(variable.getValue()));
        }
        if (!settings.inClusterMode()) {
            return job.with(settings);
        }
        if (delivery(settings) == Delivery.NONE && !job.localFiles().isEmpty()) {
            throw new SetupException(
                    "A driver pod cannot read " + job.localFiles().get(0) + ". Set " + UPLOAD_PATH
                            + " in <conf> to storage that the pods can read, such as s3a://bucket/uploads, or"
                            + " set <application> to a local:// path in the image.");
        }
        settings = settings.with("spark.kubernetes.driver.label." + Probe.TAG_LABEL, tag)
                .with("spark.kubernetes.submission.waitAppCompletion", "false")
                .unlessGiven(POD_NAME, podName(settings.get(Keys.NAME).orElse(""), tag));
        return job.with(settings);
    }

    @Override
    public Job quoteArguments(Job job) {
        return job.settings().inClusterMode()
                ? job.withMain(
                        job.mainClass(),
                        job.arguments().stream().map(Kubernetes::literal).toList())
                : job;
    }

    /** Kubernetes expands {@code $(NAME)} in arguments and variables, and reads {@code $$} as one dollar sign. */
    private static String literal(String text) {
        return text.replace("$", "$$");
    }

    private static String podName(String jobName, String tag) {
        String plain = jobName.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        return (plain.substring(0, Math.min(plain.length(), NAME_LENGTH)) + "-" + tag.substring(tag.length() - 8)
                        + "-driver")
                .replaceAll("^-+", "")
                .replaceAll("-+", "-");
    }

    @Override
    public Delivery delivery(Settings settings) {
        return settings.get(UPLOAD_PATH).isPresent() ? Delivery.UPLOADED : Delivery.NONE;
    }

    @Override
    public boolean findsByTag() {
        return true;
    }

    @Override
    public Optional<Pattern> acceptance() {
        // The pod alone is not the job: what it mounts is created after it.
        return Optional.empty();
    }

    @Override
    public Optional<String> idOf(Job job) {
        return job.settings()
                .get(POD_NAME)
                .map(pod -> job.settings().get(NAMESPACE).orElse("default") + ":" + pod);
    }

    @Override
    public Pattern idSyntax() {
        return Pattern.compile("([a-z0-9-]+:)?[a-z0-9][a-z0-9.-]*");
    }

    @Override
    public String statusByHand(String id) {
        return "kubectl describe pod " + forKubectl(id);
    }

    @Override
    public String killByHand(String id) {
        return "kubectl delete pod " + forKubectl(id);
    }

    private static String forKubectl(String id) {
        return id.replaceFirst("(.*):(.*)", "$2 --namespace $1");
    }
}
