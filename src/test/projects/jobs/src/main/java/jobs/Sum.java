package jobs;

import java.util.Arrays;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** Sums squares, once as many executors as the first argument says have arrived. The job for debuggers. */
public final class Sum {
    public static void main(String[] args) throws InterruptedException {
        String greeting = "hello";
        System.out.println("started " + greeting); // driver starts
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf())) {
            int executors = args.length > 0 ? Integer.parseInt(args[0]) : 0;
            while (spark.sc().statusTracker().getExecutorInfos().length <= executors && executors > 0) {
                Thread.sleep(100);
            }
            int sum = spark.parallelize(Arrays.asList(3, 4), 2)
                    .map(number -> {
                        int square = number * number;
                        System.out.println("squared " + number); // in the lambda
                        return square;
                    })
                    .reduce(Integer::sum);
            System.out.println("sum=" + sum); // driver has the sum
        }
    }
}
