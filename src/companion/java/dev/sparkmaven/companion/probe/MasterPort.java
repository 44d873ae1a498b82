package dev.sparkmaven.companion.probe;

import dev.sparkmaven.companion.Interfaces;
import java.io.IOException;
import java.net.URI;
import org.apache.spark.SparkConf;
import org.jspecify.annotations.Nullable;

/** One of the two protocols in which a standalone master takes submissions. */
interface MasterPort {

    URI address();

    /** Null if the master does not know the id. */
    @Nullable
    Driver driver(String id) throws IOException;

    void kill(String id) throws IOException;

    String webUi() throws IOException;

    /** Connects to the first master of {@code spark://a:7077,b:7077} that is not a standby. */
    static MasterPort connect(SparkConf conf, String masters) throws IOException {
        IOException failure = new IOException("no master is named");
        for (String hostAndPort : masters.substring("spark://".length()).split(",", -1)) {
            URI address = URI.create("spark://" + hostAndPort);
            try {
                Interfaces.towards(address.getHost(), address.getPort());
                MasterPort port = RestPort.answersAt(address) ? new RestPort(address) : new LegacyPort(conf, address);
                port.driver("none");
                return port;
            } catch (IOException e) {
                failure = e;
            }
        }
        throw failure;
    }

    /** A driver as the master lists it. The worker and the error may be empty. */
    final class Driver {
        final String state;
        final String worker;
        final String error;

        Driver(String state, String worker, String error) {
            this.state = state;
            this.worker = worker;
            this.error = error;
        }
    }
}
