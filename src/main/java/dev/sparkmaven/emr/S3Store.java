package dev.sparkmaven.emr;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sparkmaven.host.Digests;
import dev.sparkmaven.host.Waiting;
import dev.sparkmaven.job.SetupException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Object;

/** A job's files in S3, stored by their content so that each goes up once. */
record S3Store(Aws aws, @Nullable S3Path staging, Consumer<String> progress) {

    private static final int PARALLEL_CALLS = 8;

    S3Path root() {
        if (staging == null) {
            throw new SetupException(
                    "<emrCluster> needs <emrStaging>: a place such as s3://bucket/spark-jobs that you can write"
                            + " and the cluster can read.");
        }
        return staging;
    }

    List<S3Path> locate(List<Path> files) throws IOException {
        // Hadoop's S3 file systems disagree on how such characters are escaped in a URI.
        files.stream()
                .filter(file -> !file.getFileName().toString().matches("[\\w.+=@-]+"))
                .findFirst()
                .ifPresent(file -> {
                    throw new SetupException(file + " cannot go to EMR under that name. Use letters, digits and ."
                            + " _ - only, or an alias as in file#alias.");
                });
        return Digests.storedNames(files).stream()
                .map(name -> root().resolve(name))
                .toList();
    }

    List<S3Path> stage(List<Path> files) throws IOException, InterruptedException {
        List<S3Path> places = locate(files);
        AtomicInteger uploaded = new AtomicInteger();
        forEachMissing(places, index -> {
            S3Path place = places.get(index);
            aws.s3()
                    .putObject(
                            request -> request.bucket(place.bucket()).key(place.key()),
                            RequestBody.fromFile(files.get(index)));
            uploaded.incrementAndGet();
        });
        if (uploaded.get() > 0) {
            progress.accept("Uploaded " + uploaded + " of " + files.size() + " files to " + root());
        }
        return places;
    }

    /** A folder for these objects alone, which one short pattern can name. The numbers keep their order. */
    S3Path folderOf(List<S3Path> objects) {
        return root().resolve("sets/" + Digests.of(objects.toString()));
    }

    void gather(List<S3Path> objects) throws IOException, InterruptedException {
        S3Path folder = folderOf(objects);
        List<S3Path> copies = IntStream.range(0, objects.size())
                .mapToObj(i -> folder.resolve(
                        String.format(Locale.ROOT, "%04d-%s", i, objects.get(i).name())))
                .toList();
        forEachMissing(
                copies,
                i -> aws.s3()
                        .copyObject(
                                request -> request.sourceBucket(objects.get(i).bucket())
                                        .sourceKey(objects.get(i).key())
                                        .destinationBucket(folder.bucket())
                                        .destinationKey(copies.get(i).key())));
    }

    private void forEachMissing(List<S3Path> places, IntConsumer create) throws IOException, InterruptedException {
        Waiting.forAll(
                PARALLEL_CALLS,
                IntStream.range(0, places.size())
                        .<Callable<?>>mapToObj(index -> () -> Aws.call("Storing " + places.get(index), () -> {
                            try {
                                return aws.s3()
                                        .headObject(request -> request.bucket(
                                                        places.get(index).bucket())
                                                .key(places.get(index).key()));
                            } catch (NoSuchKeyException missing) {
                                create.accept(index);
                                return missing;
                            }
                        }))
                        .toList());
    }

    List<S3Path> list(S3Path folder) throws IOException {
        return Aws.call(
                "Listing " + folder,
                () -> aws
                        .s3()
                        .listObjectsV2Paginator(
                                request -> request.bucket(folder.bucket()).prefix(folder.key() + "/"))
                        .contents()
                        .stream()
                        .map(S3Object::key)
                        .map(key -> new S3Path(folder.bucket(), key))
                        .toList());
    }

    /** Passes on the lines of a gzipped object, if it exists. */
    void readLines(S3Path object, Consumer<String> lines) throws IOException {
        try (InputStream zipped = Aws.call(
                        "Reading " + object,
                        () -> aws.s3()
                                .getObject(request ->
                                        request.bucket(object.bucket()).key(object.key())));
                BufferedReader text = new BufferedReader(new InputStreamReader(new GZIPInputStream(zipped), UTF_8))) {
            for (String line; (line = text.readLine()) != null; ) {
                lines.accept(line);
            }
        } catch (IOException e) {
            if (!(e.getCause() instanceof NoSuchKeyException)) {
                throw e;
            }
        }
    }
}
