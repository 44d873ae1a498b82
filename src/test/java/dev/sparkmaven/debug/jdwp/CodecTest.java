package dev.sparkmaven.debug.jdwp;

import static dev.sparkmaven.debug.jdwp.Keys.ELEMENTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

class CodecTest {
    private static final String SEED = "20270102";

    @Example
    void everyCommandHasASpecimen() {
        assertThat(Specimen.all(new Random(0)))
                .extracting(Specimen::name)
                .containsAll(Stream.of(Command.values()).map(Command::name).toList());
    }

    @Property(seed = SEED, tries = 50)
    void everyBodyRoundTripsAndShowsItsIds(@ForAll long seed) {
        for (Specimen specimen : Specimen.all(new Random(seed))) {
            Struct decoded = specimen.decode(specimen.sample().bytes());
            List<Long> others =
                    LongStream.range(0, decoded.ids().size()).boxed().toList();

            assertThat(specimen.layout().encode(decoded))
                    .as(specimen.name())
                    .isEqualTo(specimen.sample().bytes());
            assertThat(decoded.ids())
                    .as(specimen.name())
                    .extracting(Id::kind)
                    .isEqualTo(specimen.sample().ids());
            assertThat(decoded.withIds(others).ids()).extracting(Id::value).isEqualTo(others);
        }
    }

    @Property(seed = SEED, tries = 300)
    void aDamagedBodyIsRefusedOrDecodesToSomethingThatRoundTrips(@ForAll long seed) {
        Random random = new Random(seed);
        for (Specimen specimen : Specimen.all(random)) {
            Struct decoded;
            try {
                decoded = specimen.decode(damage(specimen.sample().bytes(), random));
            } catch (JdwpException refusal) {
                assertThat(refusal.code()).isEqualTo(ErrorCode.ILLEGAL_ARGUMENT);
                continue;
            }
            assertThat(specimen.decode(specimen.layout().encode(decoded)))
                    .as(specimen.name())
                    .isEqualTo(decoded);
        }
    }

    @Property(seed = SEED)
    void aPacketIsTakenOnlyWhenItIsWhole(
            @ForAll int id, @ForAll boolean isReply, @ForAll short code, @ForAll @Size(max = 40) byte[] body) {
        Packet packet = new Packet(id, isReply, Short.toUnsignedInt(code), ByteBuffer.wrap(body));
        ByteBuffer bytes = packet.toBytes();

        for (int length = 0; length < bytes.limit(); length++) {
            ByteBuffer part = bytes.slice(0, length);
            assertThat(Packet.poll(part, 100)).isNull();
            assertThat(part.position()).isZero();
        }
        assertThat(Packet.poll(bytes, 100)).isEqualTo(packet);
    }

    @Example
    void aLengthOutOfBoundsIsRefusedBeforeTheBodyArrives() {
        for (int length : new int[] {Integer.MIN_VALUE, -1, 0, 10, 101, Integer.MAX_VALUE}) {
            assertThatThrownBy(() -> Packet.poll(ByteBuffer.allocate(4).putInt(0, length), 100))
                    .isInstanceOf(JdwpException.class);
        }
    }

    @Example
    void untaggedElementsShowTheirIdsOnceTheyAreKnownToBeObjects() {
        ByteBuffer body = ByteBuffer.allocate(32)
                .putLong(5)
                .putInt(0)
                .putInt(2)
                .putLong(6)
                .putLong(7)
                .flip();
        Struct write = Command.ARRAY_SET_VALUES.arguments().decode(body);

        Struct typed = write.with(ELEMENTS, write.get(ELEMENTS).asReferences());

        assertThat(typed.ids()).extracting(Id::value).containsExactly(5L, 6L, 7L);
        assertThat(Command.ARRAY_SET_VALUES.arguments().encode(typed)).isEqualTo(body);
    }

    private static ByteBuffer damage(ByteBuffer body, Random random) {
        int length = random.nextBoolean() ? body.remaining() : random.nextInt(body.remaining() + 9);
        byte[] bytes = Arrays.copyOf(body.array(), length);
        byte[] extremes = {0, 1, 127, -128, -1, (byte) random.nextInt()};
        for (int left = random.nextInt(4); left > 0 && length > 0; left--) {
            bytes[random.nextInt(length)] = extremes[random.nextInt(extremes.length)];
        }
        return ByteBuffer.wrap(bytes);
    }
}
