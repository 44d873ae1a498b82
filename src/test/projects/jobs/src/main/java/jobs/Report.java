package jobs;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;
import org.slf4j.LoggerFactory;

/** Prints what the driver and an executor were given. Values are in Base64, so that no log or locale alters them. */
public final class Report {
    public static void main(String[] args) throws IOException {
        System.out.println(fact("arguments", args.length + ":" + String.join("\0", args)));
        System.out.println(fact("directory", System.getProperty("user.dir")));
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf())) {
            look("driver").forEach(System.out::println);
            spark.parallelize(Collections.singletonList(1), 1)
                    .flatMap(one -> look("executor").iterator())
                    .collect()
                    .forEach(System.out::println);
        }
    }

    /** The setting spark.test.ask lists the questions, such as {@code env:HOME}. */
    private static List<String> look(String where) throws IOException {
        LoggerFactory.getLogger(Report.class).info("the job's logger on the " + where);
        List<String> facts = new ArrayList<>();
        for (String question : SparkEnv.get().conf().get("spark.test.ask", "").split(",")) {
            if (!question.isEmpty()) {
                String[] parts = question.split(":", 2);
                facts.add(fact(where + " " + question, answer(parts[0], parts[1])));
            }
        }
        return facts;
    }

    private static String answer(String kind, String name) throws IOException {
        switch (kind) {
            case "env":
                return System.getenv(name);
            case "property":
                return System.getProperty(name);
            case "conf":
                return SparkEnv.get().conf().get(name, null);
            case "file":
                // YARN puts files into the container's folder only.
                String path = Files.exists(Paths.get(SparkFiles.get(name))) ? SparkFiles.get(name) : name;
                return new String(Files.readAllBytes(Paths.get(path)), StandardCharsets.UTF_8);
            case "debugLogger":
                return String.valueOf(LoggerFactory.getLogger(name).isDebugEnabled());
            default:
                return jarOf(name);
        }
    }

    private static String jarOf(String className) {
        java.net.URL found =
                Thread.currentThread().getContextClassLoader().getResource(className.replace('.', '/') + ".class");
        return found == null ? null : found.toString().replaceAll(".*/([^/]+)!.*", "$1");
    }

    private static String fact(String name, String value) {
        return "fact " + name + " = "
                + Base64.getEncoder().encodeToString(String.valueOf(value).getBytes(StandardCharsets.UTF_8));
    }
}
