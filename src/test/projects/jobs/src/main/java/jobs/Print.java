package jobs;

import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Prints so many lines, and then fails in a task once the file that its second argument names exists. */
public final class Print {
    public static void main(String[] args) {
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf())) {
            System.out.println("<img src=x onerror=\"document.title='ran'\"></script><b>bold</b>");
            for (int i = 1; i <= Integer.parseInt(args[0]); i++) {
                System.out.println("order " + i + " was shipped");
            }
            if (args.length > 1) {
                String release = args[1];
                spark.parallelize(Arrays.asList(1, 2, 3, 4), 4).foreach(number -> {
                    while (number == 4 && !Files.exists(Paths.get(release))) {
                        Thread.sleep(50);
                    }
                    Integer.parseInt(number == 4 ? "<i>four</i>" : "0");
                });
            }
        }
    }
}
