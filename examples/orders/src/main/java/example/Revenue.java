package example;

import org.apache.spark.sql.SparkSession;

/** Prints the revenue of each city. */
public final class Revenue {
    public static void main(String[] args) {
        SparkSession spark = SparkSession.builder().getOrCreate();
        spark.read()
                .option("header", true)
                .schema("city string, product string, quantity int, price decimal(6, 2)")
                .csv(args.length > 0 ? args[0] : "data/orders.csv")
                .createOrReplaceTempView("orders");
        spark.sql("select city, sum(quantity * price) as revenue from orders group by city order by revenue desc")
                .show();
        spark.stop();
    }
}
