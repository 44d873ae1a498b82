package it;

public final class Hello {
    public static void main(String[] args) {
        System.out.println("hello from Spark " + org.apache.spark.package$.MODULE$.SPARK_VERSION());
    }
}
