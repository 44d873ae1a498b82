package launcher;

import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.function.IntUnaryOperator;
import java.util.zip.Adler32;
import java.util.zip.Checksum;

/** Loads the task in a child class loader when it is first needed, as Spark does, and obeys its input. */
public class TestExecutorBackend {
    private static String[] arguments;
    private static IntUnaryOperator task;

    public static void main(String[] args) throws Exception {
        arguments = args;
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        for (String line = input.readLine(); line != null && !line.equals("exit"); line = input.readLine()) {
            obey(line.split(" "));
        }
    }

    private static void obey(String[] words) throws Exception {
        switch (words[0]) {
            case "work":
                work(task(), Integer.parseInt(words[1]));
                break;
            case "virtual":
                IntUnaryOperator loaded = task();
                Runnable pass = () -> work(loaded, Integer.parseInt(words[1]));
                Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, pass);
                break;
            case "fail":
                ((Runnable) task()).run();
                break;
            case "negate":
                System.out.println(Math.negateExact(1));
                break;
            case "checksum":
                Checksum[] sums = {new Adler32()};
                System.out.println("checksum " + sums[0].getValue());
                break;
            case "reload":
                task = null;
                break;
            default:
                throw new IllegalArgumentException(words[0]);
        }
    }

    private static void work(IntUnaryOperator operator, int input) {
        System.out.println("result " + operator.applyAsInt(input));
    }

    private static IntUnaryOperator task() throws Exception {
        if (task == null) {
            URL[] path = {new File(arguments[0]).toURI().toURL()};
            Class<?> type = new URLClassLoader(path).loadClass("job.Task");
            type.getField("owner").set(null, arguments[1]);
            task = (IntUnaryOperator) type.getConstructor().newInstance();
        }
        return task;
    }
}
