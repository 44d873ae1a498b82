package job;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** User code. Tests find its lines by the comments at their ends. */
public class Task implements IntUnaryOperator, Runnable {
    public static String owner;

    private final long[] longs = {1, 2};
    private final Object[] objects = new Object[2];
    private String note;
    private int total;

    @Override
    public int applyAsInt(int input) {
        int doubled = input * 2; // double
        total += doubled; // sum
        IntUnaryOperator identity = value -> { // after
            return value; // lambda
        };
        IntUnaryOperator twice = ((IntUnaryOperator) a -> -a).andThen(b -> -b); // two lambdas
        return twice.applyAsInt(identity.applyAsInt(doubled));
    }

    @Override
    public void run() {
        try {
            throw new Failure();
        } catch (Failure e) {
            System.out.println("caught");
        }
    }

    String greet(String word) {
        return word + " " + owner;
    }

    String list(Object... items) {
        return owner + Arrays.toString(items);
    }

    String state() {
        return note + " " + total + Arrays.toString(longs) + Arrays.toString(objects);
    }

    void block() throws IOException {
        System.out.println("blocked");
        while (System.in.read() != '\n') {
            Thread.yield();
        }
    }

    static class Failure extends RuntimeException {}
}
