import games.strategy.engine.data.GameData;
import games.strategy.engine.data.GamePlayer;
import games.strategy.engine.data.Territory;
import games.strategy.engine.data.gameparser.GameParser;
import games.strategy.engine.data.gameparser.GameParsingValidation;
import games.strategy.triplea.ResourceLoader;
import games.strategy.triplea.image.MapImage;
import games.strategy.triplea.ui.mapdata.MapData;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.triplea.map.description.file.MapDescriptionYaml;

/**
 * Says whether today's TripleA takes a map: it loads the game as the chooser does, and the map's files as the window does.
 * A request is the map's folder, its content folder, the game file and "files" or "game", with tabs between them.
 * The reply is a line: "ok", or the engine's complaint.
 */
public final class Judge {
  public static void main(String[] arguments) throws Exception {
    PrintStream replies = System.out;
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    System.setErr(new PrintStream(log, true, StandardCharsets.UTF_8));
    System.setOut(System.err);
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = requests.readLine()) != null; ) {
      String[] words = line.split("\t");
      log.reset();
      String verdict = "ok";
      try {
        load(Path.of(words[0]), Path.of(words[1]), Path.of(words[2]), words[3].equals("files"));
      } catch (Throwable error) {
        verdict = error + " " + log.toString(StandardCharsets.UTF_8);
      }
      String plain = verdict.replaceAll("[^ -~]+", " ");
      replies.println(plain.substring(0, Math.min(plain.length(), 700)));
      replies.flush();
    }
    Runtime.getRuntime().halt(0);
  }

  private static void load(Path map, Path content, Path game, boolean withFiles) {
    MapDescriptionYaml.fromMap(map).orElseThrow(() -> new IllegalStateException("map.yml"));
    GameData data = GameParser.parse(game, false).orElseThrow(() -> new IllegalStateException("not parsed"));
    List<String> faults = new GameParsingValidation(data).validate();
    if (!faults.isEmpty()) {
      throw new IllegalStateException(faults.toString());
    }
    if (withFiles) {
      try (ResourceLoader loader = new ResourceLoader(content)) {
        draw(data, new MapData(loader));
        new MapImage(loader);
      }
    }
  }

  private static void draw(GameData data, MapData look) {
    look.verify(data);
    look.getMapDimensions();
    look.getDefaultUnitsStackSize();
    look.getSmallMapUnitSize();
    look.getSmallMapTerritorySaturation();
    look.getSmallMapViewerBorderColor();
    look.getSmallMapViewerFillColor();
    look.getSmallMapViewerFillAlpha();
    look.getMapBlendAlpha();
    look.impassableColor();
    look.getPlayerColor("Neutral");
    for (GamePlayer player : data.getPlayerList()) {
      look.getPlayerColor(player.getName());
      look.getUnitColor(player.getName()).ifPresent(colour -> look.getUnitBrightness(player.getName()));
    }
    for (Territory territory : data.getMap()) {
      look.getBoundingRect(territory);
      look.getPlacementPoints(territory).iterator().next();
    }
  }
}
