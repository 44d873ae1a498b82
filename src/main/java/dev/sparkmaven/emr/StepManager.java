package dev.sparkmaven.emr;

import dev.sparkmaven.cluster.ClusterManager;
import dev.sparkmaven.cluster.Yarn;
import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.JvmOptions;
import dev.sparkmaven.job.Master;
import dev.sparkmaven.job.Secrets;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** YARN behind EMR's steps: a job's id is its step's, and the step lasts as long as the job. */
record StepManager(String clusterId) implements ClusterManager {

    static final String ACCEPTED = "Added the step ";

    private static final Pattern ID = Pattern.compile("s-[0-9A-Z]+");
    private static final Pattern ACCEPTED_ID = Pattern.compile("^" + ACCEPTED + "(" + ID + ")");

    /** With such a name or value, a setting points at a secret and is none. */
    private static final Pattern POINTER = Pattern.compile(
            "(?i)[\\w.-]+[= ](arn:aws[\\w-]*:secretsmanager:|EMR\\.secret@)\\S*|[\\w.-]*(name|id|arn|file"
                    + "|path)[= ][\\w./:-]*");

    @Override
    public List<String> modules() {
        return List.of();
    }

    @Override
    public Job prepare(Job job, String tag) {
        if (job.settings().master().kind() != Master.Kind.YARN) {
            throw new SetupException("<master> is " + job.settings().master().url()
                    + ", but an EMR step runs on YARN. Remove <master> from this profile, or set it to yarn.");
        }
        refuseSecrets(job);
        Job onYarn = new Yarn().prepare(job, tag);
        return onYarn.with(onYarn.settings().with("spark.yarn.submit.waitAppCompletion", "true"));
    }

    private static void refuseSecrets(Job job) {
        List<String> words = new ArrayList<>();
        job.environment().forEach((name, value) -> words.add(name + "=" + value));
        job.settings()
                .own()
                .forEach((key, value) -> words.addAll(
                        key.endsWith("JavaOptions") ? JvmOptions.split(value) : List.of(key + "=" + value)));
        words.addAll(job.submitOptions());
        words.add(job.application());
        words.addAll(job.arguments());
        List<String> masked =
                Secrets.find(job.settings().effective(), words, List.of()).mask(words);
        for (int i = 0; i < words.size(); i++) {
            String flag = i > 0 && words.get(i - 1).matches("-[\\w.-]+") ? words.get(i - 1) + " " : "";
            if (!masked.get(i).equals(words.get(i))
                    && !POINTER.matcher(flag + words.get(i)).matches()) {
                throw new SetupException(flag + masked.get(i)
                        + " holds a secret, and a step's arguments are visible in the AWS console."
                        + " Give the cluster's IAM role the access,"
                        + " or keep the secret in Secrets Manager and pass its ARN.");
            }
        }
    }

    @Override
    public Delivery delivery(Settings settings) {
        return Delivery.UPLOADED;
    }

    @Override
    public boolean findsByTag() {
        return false;
    }

    @Override
    public Optional<Pattern> acceptance() {
        return Optional.of(ACCEPTED_ID);
    }

    @Override
    public Pattern idSyntax() {
        return ID;
    }

    @Override
    public String statusByHand(String id) {
        return "aws emr list-steps --cluster-id " + clusterId + (ID.matcher(id).matches() ? " --step-ids " + id : "");
    }

    @Override
    public String killByHand(String id) {
        return "aws emr cancel-steps --cluster-id " + clusterId + " --step-ids " + id
                + ", then yarn application -kill on the primary node";
    }
}
