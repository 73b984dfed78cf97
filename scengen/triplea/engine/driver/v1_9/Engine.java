import games.strategy.engine.data.GameData;
import games.strategy.engine.data.GameParser;
import games.strategy.engine.data.PlayerID;
import games.strategy.engine.data.Resource;
import games.strategy.engine.data.Route;
import games.strategy.engine.data.Unit;
import games.strategy.engine.data.UnitType;
import games.strategy.engine.framework.GameDataManager;
import games.strategy.engine.framework.ServerGame;
import games.strategy.engine.gamePlayer.IGamePlayer;
import games.strategy.engine.gamePlayer.IPlayerBridge;
import games.strategy.net.HeadlessServerMessenger;
import games.strategy.net.Messengers;
import games.strategy.triplea.TripleA;
import games.strategy.triplea.TripleAUnit;
import games.strategy.triplea.delegate.BattleDelegate;
import games.strategy.triplea.delegate.Matches;
import games.strategy.triplea.delegate.TechTracker;
import games.strategy.triplea.delegate.remote.IMoveDelegate;
import games.strategy.triplea.player.ITripleAPlayer;
import games.strategy.triplea.settings.ClientSetting;
import games.strategy.triplea.ui.NotificationMessages;
import games.strategy.triplea.ui.PoliticsText;
import games.strategy.triplea.ui.TooltipProperties;
import games.strategy.triplea.ui.UserActionText;
import games.strategy.triplea.ui.display.ITripleADisplay;
import games.strategy.util.IntegerMap;
import games.strategy.util.Tuple;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;

/** Everything that the driver needs and TripleA 1.9 spells in its own way. */
@SuppressWarnings("unchecked")
final class Engine {
  static final Class<?> DISPLAY = ITripleADisplay.class;
  private static final Map<String, String> SEATS = Map.of(
      "human", TripleA.HUMAN_PLAYER_TYPE,
      "script", TripleA.WEAK_COMPUTER_PLAYER_TYPE,
      "easy", TripleA.WEAK_COMPUTER_PLAYER_TYPE,
      "fast", TripleA.FAST_COMPUTER_PLAYER_TYPE,
      "hard", TripleA.PRO_COMPUTER_PLAYER_TYPE);
  private static final long LARGE_GAME = 2_000_000;
  private static final Map<ByteBuffer, byte[]> PARSED = new HashMap<>();

  static void prepare(boolean window) {
    System.setProperty("triplea.headless", String.valueOf(!window)); // or a victory opens a dialog
    ClientSetting.AI_PAUSE_DURATION.save("0");
  }

  /** Parsing takes the square of the number of triggers, so a large game is parsed once and then copied. */
  static GameData parse(Path gameFile) throws Exception {
    if (Files.size(gameFile) < LARGE_GAME) {
      return parseAnew(gameFile);
    }
    ByteBuffer digest = ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(gameFile)));
    if (PARSED.containsKey(digest)) {
      try {
        return load(new ByteArrayInputStream(PARSED.get(digest)));
      } catch (NullPointerException unloadable) { // as when a ship or an aircraft gives support
        return parseAnew(gameFile);
      }
    }
    GameData data = parseAnew(gameFile);
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    GameDataManager.saveGame(saved, data);
    PARSED.put(digest, saved.toByteArray());
    return data;
  }

  private static GameData parseAnew(Path gameFile) throws Exception {
    try (InputStream xml = Files.newInputStream(gameFile)) {
      return new GameParser(gameFile.toString()).parse(xml, new AtomicReference<>(), false);
    }
  }

  static GameData load(InputStream saved) throws IOException {
    return GameDataManager.loadGame(saved);
  }

  static ServerGame newGame(
      GameData data, String seats, Function<Object, InvocationHandler> script, Path mapFolder, boolean window)
      throws Exception {
    forgetTheLastMapsTexts();
    Set<IGamePlayer> players = new HashSet<>();
    for (PlayerID player : data.getPlayerList().getPlayers()) {
      boolean scripted = seats.equals("script");
      String type = player.isHidden() && !scripted ? TripleA.DOESNOTHINGAI_COMPUTER_PLAYER_TYPE : SEATS.get(seats);
      IGamePlayer seated = data.getGameLoader().createPlayers(Map.of(player.getName(), type)).iterator().next();
      Class<?>[] roles = {IGamePlayer.class, ITripleAPlayer.class};
      players.add(
          scripted ? (IGamePlayer) Proxy.newProxyInstance(Engine.class.getClassLoader(), roles, script.apply(seated)) : seated);
    }
    ServerGame game = new ServerGame(data, players, new HashMap<>(), new Messengers(new HeadlessServerMessenger())) {
      @Override
      public void saveGame(File autosave) {}

      @Override
      public void stopGameSequence() {} // play on after a victory
    };
    data.getGameLoader().startGame(game, players, !window);
    return game;
  }

  /** The engine keeps these for ten seconds, whichever map they came from. */
  private static void forgetTheLastMapsTexts() throws ReflectiveOperationException {
    for (Class<?> texts : List.of(NotificationMessages.class, UserActionText.class, PoliticsText.class, TooltipProperties.class)) {
      Field timestamp = texts.getDeclaredField("timestamp");
      timestamp.setAccessible(true);
      timestamp.set(null, Instant.EPOCH);
    }
  }

  static void watch(ServerGame game, Object display) {
    game.addDisplay((ITripleADisplay) display);
  }

  static void beforeEachStep(ServerGame game, Runnable listener) {
    game.addGameStepListener((step, delegate, player, round, title) -> listener.run());
  }

  static Object delegateOf(Object playerBridge) {
    return ((IPlayerBridge) playerBridge).getRemoteDelegate();
  }

  static Iterable<?> delegates(GameData data) {
    return data.getDelegateList();
  }

  static PlayerID player(GameData data, String name) {
    return name.isEmpty() ? PlayerID.NULL_PLAYERID : Table.required(data.getPlayerList().getPlayerId(name), "player " + name);
  }

  static Resource money(GameData data) {
    return data.getResourceList().getResource("PUs");
  }

  static <T> IntegerMap<T> integerMap(Map<T, Integer> counts) {
    IntegerMap<T> map = new IntegerMap<>();
    counts.forEach((key, count) -> map.put(key, count.intValue()));
    return map;
  }

  static String move(
      IMoveDelegate delegate, List<Unit> units, Route route, List<Unit> transports, Map<Unit, Collection<Unit>> airlifts) {
    return delegate.move(units, route, transports, airlifts);
  }

  static Collection<?> technologies(GameData data, String player) {
    return TechTracker.getCurrentTechAdvances(player(data, player), data);
  }

  static String tooltip(UnitType type, GameData data, String player) {
    return type.getTooltip(player(data, player));
  }

  static boolean dropsTroops(Unit unit) {
    return Matches.unitIsAirTransport().match(unit);
  }

  static boolean canBeDropped(Unit unit) {
    return Matches.unitIsAirTransportable().match(unit);
  }

  static int movementLeft(Unit unit) {
    return ((TripleAUnit) unit).getMovementLeft();
  }

  static int damage(Unit unit) {
    return ((TripleAUnit) unit).getUnitDamage();
  }

  static void setDamage(Unit unit, int damage) {
    ((TripleAUnit) unit).setUnitDamage(damage);
  }

  static Unit carrierOf(Unit unit) {
    return ((TripleAUnit) unit).getTransportedBy();
  }

  static Collection<Unit> scramblers(Object offer) {
    return ((Tuple<Collection<Unit>, Collection<Unit>>) offer).getSecond();
  }

  static int scrambleLimit(Object offer) {
    return BattleDelegate.getMaxScrambleCount(((Tuple<Collection<Unit>, Collection<Unit>>) offer).getFirst());
  }
}
