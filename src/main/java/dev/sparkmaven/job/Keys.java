package dev.sparkmaven.job;

import java.util.List;

/** The Spark settings that more than one part of the plugin reads or writes. */
public final class Keys {
    public static final String MASTER = "spark.master";
    public static final String DEPLOY_MODE = "spark.submit.deployMode";
    public static final String NAME = "spark.app.name";
    public static final String DRIVER_MEMORY = "spark.driver.memory";
    public static final String EXECUTOR_MEMORY = "spark.executor.memory";
    public static final String EXECUTOR_CORES = "spark.executor.cores";
    public static final String EXECUTORS = "spark.executor.instances";
    public static final String QUEUE = "spark.yarn.queue";
    public static final String JARS = "spark.jars";
    public static final String FILES = "spark.files";
    public static final String ARCHIVES = "spark.archives";
    public static final String PACKAGES = "spark.jars.packages";
    public static final String DRIVER_JAVA_OPTIONS = "spark.driver.extraJavaOptions";
    public static final String EXECUTOR_JAVA_OPTIONS = "spark.executor.extraJavaOptions";
    public static final String DRIVER_CLASS_PATH = "spark.driver.extraClassPath";
    public static final String EXECUTOR_CLASS_PATH = "spark.executor.extraClassPath";

    /** The settings that list files to ship. */
    public static final List<String> FILE_LISTS = List.of(JARS, FILES, ARCHIVES);

    private Keys() {}
}
