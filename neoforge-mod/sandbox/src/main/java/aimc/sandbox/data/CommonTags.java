package aimc.sandbox.data;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/** The {@code c:} tags that NeoForge adds to the game's own. */
record CommonTags(Map<String, List<String>> blockTags, Map<String, List<String>> itemTags) {
    static Table addTo(Table table) {
        try (InputStream stream = new GZIPInputStream(CommonTags.class.getResourceAsStream("common-tags.json.gz"))) {
            CommonTags tags =
                new Gson().fromJson(new InputStreamReader(stream, StandardCharsets.UTF_8), CommonTags.class);
            table.blockTags().putAll(tags.blockTags);
            table.itemTags().putAll(tags.itemTags);
            return table;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read NeoForge's tags", e);
        }
    }
}
