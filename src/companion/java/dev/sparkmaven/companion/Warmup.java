package dev.sparkmaven.companion;

import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import scala.Tuple2;

/** Throwaway work that touches what most jobs do, to record which classes they load, or to warm a JVM. */
public final class Warmup {

    private static final String GROUPED =
            "select concat('k', id % 7) as key, count(*) as n, sum(id * 1.5) as total, avg(id) as mean,"
                    + " max(current_date()) as day from range(20000) group by 1";

    private Warmup() {}

    /** For the start-up cache. Takes a folder to write in. */
    public static void main(String[] arguments) {
        run(new SparkConf(), Paths.get(arguments[0]), true, () -> false);
    }

    /** @param thorough whether to cover more formats, instead of repeating the usual work */
    static void run(SparkConf conf, Path scratch, boolean thorough, BooleanSupplier calledAway) {
        conf.setMaster("local[2]")
                .setAppName("warm-up")
                .set("spark.ui.port", "0")
                .set("spark.sql.shuffle.partitions", "2")
                .set("spark.sql.catalogImplementation", "in-memory")
                .set("spark.sql.warehouse.dir", scratch.toUri().toString());
        try (JavaSparkContext context = new JavaSparkContext(conf)) {
            context.parallelize(Arrays.asList(1, 2, 3), 2)
                    .mapToPair(n -> new Tuple2<>(n % 2, n))
                    .reduceByKey(Integer::sum)
                    .sortByKey()
                    .cache()
                    .collect();
            for (String statement : statements(scratch, thorough)) {
                if (!calledAway.getAsBoolean()) {
                    show(statement);
                }
            }
        } catch (ClassNotFoundException withoutSql) {
            // The project has Spark's core only.
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<String> statements(Path scratch, boolean thorough) {
        List<String> queries = Arrays.asList(
                GROUPED + " order by n desc",
                "select a.id, upper(cast(b.id as string)) from range(50) a join range(60) b on a.id = b.id where"
                        + " a.id > 3",
                "select key, rank() over (partition by n order by total), explode(split(key, 'k')) from (" + GROUPED
                        + ")");
        List<String> statements = new ArrayList<>(queries);
        for (String format : thorough ? Arrays.asList("csv", "json", "parquet") : Collections.singletonList("csv")) {
            String folder = scratch.resolve(format).toUri().toString();
            statements.add("insert overwrite directory '" + folder + "' using " + format + " " + GROUPED);
            statements.add("select * from " + format + ".`" + folder + "`");
        }
        // Repeats let the JIT compile the planner.
        for (int round = 0; round < (thorough ? 0 : 4); round++) {
            statements.addAll(queries);
        }
        return statements;
    }

    /** By reflection, since the plugin is built against Spark's core only. */
    private static void show(String statement) throws ReflectiveOperationException {
        Object builder = Class.forName("org.apache.spark.sql.SparkSession")
                .getMethod("builder")
                .invoke(null);
        Object session = builder.getClass().getMethod("getOrCreate").invoke(builder);
        Object rows = session.getClass().getMethod("sql", String.class).invoke(session, statement);
        rows.getClass()
                .getMethod("showString", int.class, int.class, boolean.class)
                .invoke(rows, 20, 20, false);
    }
}
