package jobs;

import com.esotericsoftware.kryo.Kryo;
import java.io.Serializable;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.KryoRegistrator;
import org.apache.spark.sql.SparkSession;

/** Fails in the way that its first argument names. */
public final class Fail {
    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "exit":
                System.exit(3);
                break;
            case "clean-up":
                Runtime.getRuntime()
                        .addShutdownHook(
                                new Thread(() -> new java.io.IOException("Failed to delete").printStackTrace()));
                break;
            case "no-context":
                break;
            case "master":
                new JavaSparkContext(new SparkConf().setMaster("local[1]")).close();
                break;
            case "closed-module":
                Field pattern = java.util.regex.Pattern.class.getDeclaredField("pattern");
                pattern.setAccessible(true);
                break;
            case "class":
                Class.forName(args[1]);
                break;
            case "driver-memory":
                exhaustHeap();
                break;
            case "path":
                SparkSession.builder()
                        .getOrCreate()
                        .read()
                        .csv("no/such/orders.csv")
                        .show();
                break;
            case "column":
                SparkSession.builder().getOrCreate().range(3).select("amount").show();
                break;
            case "format":
                SparkSession.builder()
                        .getOrCreate()
                        .read()
                        .format("ledger")
                        .load()
                        .show();
                break;
            default:
                withContext(args[0], new JavaSparkContext(new SparkConf()).parallelize(Arrays.asList(1, 2), 2));
        }
    }

    private static void withContext(String way, JavaRDD<Integer> numbers) {
        switch (way) {
            case "task":
                numbers.map(number -> 10 / (number - 2)).collect();
                break;
            case "closure":
                Lookup lookup = new Lookup();
                numbers.map(number -> lookup.find(number)).collect();
                break;
            case "kryo":
                numbers.map(number -> new Amount(number)).collect();
                break;
            case "executor-memory":
                numbers.foreach(number -> exhaustHeap());
                break;
            case "native-memory":
                numbers.foreach(number -> exhaustContainer());
                break;
            case "thread":
                new Thread(Fail::waitForEver, "metrics-reporter").start();
                throw new IllegalStateException("boom beside a thread");
            default:
                throw new IllegalArgumentException("no orders today", new IllegalStateException("boom in the driver"));
        }
    }

    private static void exhaustHeap() {
        List<byte[]> kept = new ArrayList<>();
        while (true) {
            kept.add(new byte[1 << 28]);
        }
    }

    private static void exhaustContainer() {
        List<ByteBuffer> kept = new ArrayList<>();
        while (kept.size() < 12) {
            kept.add(ByteBuffer.allocateDirect(1 << 27));
        }
        waitForEver();
    }

    private static void waitForEver() {
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Takes away Spark's means of creating an amount without a constructor. */
    public static final class Bare implements KryoRegistrator {
        @Override
        public void registerClasses(Kryo kryo) {

            kryo.register(Amount.class)
                    .setInstantiator(() -> new Kryo.DefaultInstantiatorStrategy()
                            .newInstantiatorOf(Amount.class)
                            .newInstance());
        }
    }

    static final class Connection {}

    static final class Lookup implements Serializable {
        private final Connection connection = new Connection();

        int find(int key) {
            return key + connection.hashCode();
        }
    }

    static final class Amount {
        final int cents;

        Amount(int cents) {
            this.cents = cents;
        }
    }
}
