import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * An IM platform on Kafka's own producer. Its arguments are the broker and the topic. Each line of its input is a
 * transaction: "commit" or "abort", a key and a value, between tabs. It prints the partition of each.
 */
public class Platform {
    public static void main(String[] arguments) throws Exception {
        Map<String, Object> settings =
                Map.of("bootstrap.servers", arguments[0], "transactional.id", arguments[1], "compression.type", "zstd");
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
            producer.initTransactions();
            for (String line; (line = input.readLine()) != null; ) {
                String[] fields = line.split("\t");
                producer.beginTransaction();
                var placed = producer.send(new ProducerRecord<>(arguments[1], fields[1], fields[2])).get();
                if (fields[0].equals("commit")) {
                    producer.commitTransaction();
                } else {
                    producer.abortTransaction();
                }
                System.out.println(placed.partition());
            }
        }
    }
}
