package jobs;

import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Collections;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Runs a task, and then waits until the file that its argument names exists. */
public final class Wait {
    public static void main(String[] args) throws InterruptedException {
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf())) {
            System.out.println("waiting after "
                    + spark.parallelize(Collections.singletonList(1), 1).count() + " task");
            while (args.length == 0 || !Files.exists(Paths.get(args[0]))) {
                Thread.sleep(100);
            }
            System.out.println("released");
        }
    }
}
