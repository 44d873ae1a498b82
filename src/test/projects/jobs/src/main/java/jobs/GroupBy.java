package jobs;

import org.apache.spark.sql.SparkSession;

/** Groups as many rows as its argument says. The job that tests edit, and that benchmarks time. */
public final class GroupBy {
    public static void main(String[] args) {
        SparkSession spark = SparkSession.builder().getOrCreate();
        long rows = args.length > 0 ? Long.parseLong(args[0]) : 1000; // has a session
        spark.range(rows)
                .selectExpr("id % 3 as bucket", "id")
                .groupBy("bucket")
                .sum("id")
                .show();
        System.out.println("edit 0 done");
        spark.stop();
    }
}
