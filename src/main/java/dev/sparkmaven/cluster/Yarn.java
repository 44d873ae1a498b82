package dev.sparkmaven.cluster;

import dev.sparkmaven.job.Job;
import dev.sparkmaven.job.JvmOptions;
import dev.sparkmaven.job.Keys;
import dev.sparkmaven.job.Settings;
import dev.sparkmaven.job.SetupException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hadoop YARN, which starts containers through a shell script that it fills in without quoting. */
public final class Yarn implements ClusterManager {

    private static final Pattern ID = Pattern.compile("application_\\d+_\\d+");
    private static final Pattern ACCEPTED = Pattern.compile("Submitted application (" + ID + ")");
    private static final Pattern SPARKS_PLACEHOLDERS = Pattern.compile("\\{\\{(APP_ID|EXECUTOR_ID)}}");
    private static final Pattern REWRITTEN = Pattern.compile("`|\\{\\{|}}|<CPS>");

    @Override
    public List<String> modules() {
        return List.of("yarn");
    }

    @Override
    public Job prepare(Job job, String tag) {
        boolean inCluster = job.settings().inClusterMode();
        requireUnaltered(job.settings(), Keys.EXECUTOR_JAVA_OPTIONS, "executorJavaOptions");
        Settings settings = job.settings().plusItems("spark.yarn.tags", List.of(tag));
        if (inCluster) {
            requireUnaltered(settings, Keys.DRIVER_JAVA_OPTIONS, "driverJavaOptions");
            settings = settings.with("spark.yarn.submit.waitAppCompletion", "false");
        }
        for (Map.Entry<String, String> variable : job.portableEnvironment().entrySet()) {
            String value = quoteForLaunchScript(variable.getValue());
            settings = settings.with("spark.executorEnv." + variable.getKey(), value);
            if (inCluster) {
                settings = settings.with("spark.yarn.appMasterEnv." + variable.getKey(), value);
            }
        }
        return job.with(settings);
    }

    private static void requireUnaltered(Settings settings, String key, String parameter) {
        for (String option : JvmOptions.split(settings.own().getOrDefault(key, ""))) {
            Matcher rewritten =
                    REWRITTEN.matcher(SPARKS_PLACEHOLDERS.matcher(option).replaceAll(""));
            // What the installation's defaults hold is meant to be rewritten.
            if (rewritten.find()
                    && !JvmOptions.split(settings.defaults().getOrDefault(key, ""))
                            .contains(option)) {
                throw new SetupException("<" + parameter + "> has " + rewritten.group() + " in "
                        + option.replaceFirst("(?s)=.*", "")
                        + ", which YARN would rewrite or run. Pass that value in <conf> or <arguments>" + " instead.");
            }
        }
    }

    /** A value lands between double quotes. An empty pair of them keeps YARN from seeing its own placeholders. */
    static String quoteForLaunchScript(String value) {
        return value.replaceAll("[\\\\\"$`]", "\\\\$0").replaceAll("\\{(?=\\{)|}(?=})|<(?=CPS>|LOG_DIR>)", "$0\"\"");
    }

    @Override
    public Delivery delivery(Settings settings) {
        return Delivery.UPLOADED;
    }

    @Override
    public boolean findsByTag() {
        return true;
    }

    @Override
    public Optional<Pattern> acceptance() {
        return Optional.of(ACCEPTED);
    }

    @Override
    public Pattern idSyntax() {
        return ID;
    }

    @Override
    public String statusByHand(String id) {
        return "yarn application -status " + id;
    }

    @Override
    public String killByHand(String id) {
        return "yarn application -kill " + id;
    }
}
