package dev.sparkmaven.job;

/** Makes {@code numExecutors} take effect where Spark would ignore it. */
public final class ExecutorCount {

    private ExecutorCount() {}

    public static Settings apply(Settings settings) {
        String count = settings.own().get(Keys.EXECUTORS);
        if (count == null || count.equals("0") || settings.master().kind() == Master.Kind.LOCAL) {
            return settings;
        }
        if (settings.isTrue("spark.dynamicAllocation.enabled")) {
            // Under dynamic allocation the count is only where Spark starts from.
            String min = "spark.dynamicAllocation.minExecutors";
            String max = "spark.dynamicAllocation.maxExecutors";
            boolean ownBounds =
                    settings.own().containsKey(min) || settings.own().containsKey(max);
            return ownBounds
                    ? settings
                    : settings.with(min, count)
                            .with(max, count)
                            .unlessGiven("spark.dynamicAllocation.initialExecutors", count);
        }
        if (settings.master().kind() == Master.Kind.STANDALONE
                || settings.master().kind() == Master.Kind.LOCAL_CLUSTER) {
            // A standalone master hands out cores, not executors.
            String cores = settings.get(Keys.EXECUTOR_CORES).orElse("1");
            return settings.with(Keys.EXECUTOR_CORES, cores)
                    .unlessGiven("spark.cores.max", String.valueOf(Long.parseLong(count) * Long.parseLong(cores)));
        }
        return settings;
    }
}
