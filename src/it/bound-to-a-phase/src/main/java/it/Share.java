package it;

import java.util.List;
import org.apache.spark.api.java.JavaSparkContext;

public final class Share {
    public static void main(String[] args) {
        int people = Integer.parseInt(args[0]);
        try (JavaSparkContext spark = new JavaSparkContext()) {
            System.out.println("shares "
                    + spark.parallelize(List.of(6, 9))
                            .map(total -> total / people)
                            .collect());
        }
    }
}
