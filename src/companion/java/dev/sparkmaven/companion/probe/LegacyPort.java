package dev.sparkmaven.companion.probe;

import java.io.IOException;
import java.net.URI;
import org.apache.spark.SecurityManager;
import org.apache.spark.SparkConf;
import org.apache.spark.deploy.DeployMessages;
import org.apache.spark.deploy.master.MasterMessages;
import org.apache.spark.rpc.RpcAddress;
import org.apache.spark.rpc.RpcEndpointRef;
import org.apache.spark.rpc.RpcEnv;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.reflect.ClassTag$;

/** A standalone master's own port, spoken to with Spark's RPC classes, as spark-submit does. */
final class LegacyPort implements MasterPort {

    private final URI address;
    private final RpcEndpointRef master;

    LegacyPort(SparkConf given, URI address) throws IOException {
        this.address = address;
        SparkConf conf = given.clone().set("spark.rpc.askTimeout", "10s").set("spark.rpc.lookupTimeout", "10s");
        try {
            SecurityManager security =
                    new SecurityManager(conf, Option.empty(), SecurityManager.$lessinit$greater$default$3());
            RpcEnv client = RpcEnv.create("probe", "localhost", 0, conf, security, true);
            master = client.setupEndpointRef(new RpcAddress(address.getHost(), address.getPort()), "Master");
        } catch (Exception e) {
            throw new IOException("no Spark master answers at " + address + " (" + Probe.describe(e) + ")", e);
        }
    }

    @Override
    public URI address() {
        return address;
    }

    @Override
    public @Nullable Driver driver(String id) throws IOException {
        DeployMessages.DriverStatusResponse reply =
                ask(new DeployMessages.RequestDriverStatus(id), DeployMessages.DriverStatusResponse.class);
        if (reply.found()) {
            return new Driver(text(reply.state()), text(reply.workerId()), text(reply.exception()));
        }
        if (reply.exception().isDefined()) {
            throw new IOException(text(reply.exception()));
        }
        return null;
    }

    @Override
    public void kill(String id) throws IOException {
        ask(new DeployMessages.RequestKillDriver(id), DeployMessages.KillDriverResponse.class);
    }

    @Override
    public String webUi() throws IOException {
        return "http://" + address.getHost() + ":"
                + ask(MasterMessages.BoundPortsRequest$.MODULE$, MasterMessages.BoundPortsResponse.class)
                        .webUIPort();
    }

    private <T> T ask(Object question, Class<T> reply) throws IOException {
        try {
            return reply.cast(master.askSync(question, ClassTag$.MODULE$.apply(reply)));
        } catch (Exception e) {
            throw new IOException("the master at " + address + " does not answer (" + Probe.describe(e) + ")", e);
        }
    }

    private static String text(Option<?> value) {
        return value.isDefined() ? value.get().toString() : "";
    }
}
