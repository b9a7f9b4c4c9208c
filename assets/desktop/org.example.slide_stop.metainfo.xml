<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.slide_stop</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Slide &amp; Stop</name>
  <developer_name>The Slide &amp; Stop authors</developer_name>

  <summary>Two board games for the terminal</summary>
  <summary xml:lang="de">Zwei Brettspiele fürs Terminal</summary>
  <summary xml:lang="es">Dos juegos de mesa para la terminal</summary>
  <summary xml:lang="fr">Deux jeux de société pour le terminal</summary>
  <summary xml:lang="ru">Две настольные игры для терминала</summary>
  <summary xml:lang="zh">在终端里玩的两款棋盘游戏</summary>

  <description>
    <p>In Slide-5, two players push chips into a diamond to make five in a row. In Can't Stop, up to four players press their luck with four dice.</p>
    <p xml:lang="de">Bei Slide-5 schieben zwei Spieler Chips in eine Raute, um fünf in eine Reihe zu bringen. Bei Can't Stop fordern bis zu vier Spieler mit vier Würfeln ihr Glück heraus.</p>
    <p xml:lang="es">En Slide-5, dos jugadores empujan fichas dentro de un rombo para hacer cinco en línea. En Can't Stop, hasta cuatro jugadores tientan a la suerte con cuatro dados.</p>
    <p xml:lang="fr">Dans Slide-5, deux joueurs poussent des pions dans un losange pour en aligner cinq. Dans Can't Stop, jusqu'à quatre joueurs tentent leur chance avec quatre dés.</p>
    <p xml:lang="ru">В Slide-5 два игрока толкают фишки в ромб, чтобы собрать пять в ряд. В Can't Stop до четырёх игроков испытывают удачу с четырьмя кубиками.</p>
    <p xml:lang="zh">在 Slide-5 中，两位玩家把棋子推进菱形棋盘，争取连成五子。在 Can't Stop 中，最多四位玩家用四颗骰子比拼运气。</p>
    <p>Both are for ages seven and up. They have lessons, puzzles, a coach and ten rivals, and can be played over a network or with a screen reader.</p>
    <p xml:lang="de">Beide sind ab sieben Jahren. Sie haben Lektionen, Rätsel, einen Coach und zehn Gegner und lassen sich über ein Netzwerk oder mit einem Screenreader spielen.</p>
    <p xml:lang="es">Los dos son para siete años en adelante. Tienen lecciones, retos, un profe y diez rivales, y se pueden jugar en red o con un lector de pantalla.</p>
    <p xml:lang="fr">Les deux se jouent dès sept ans. Ils offrent des leçons, des énigmes, un coach et dix rivaux, et se jouent aussi en réseau ou avec un lecteur d'écran.</p>
    <p xml:lang="ru">Обе игры подходят детям с семи лет и взрослым. В них есть уроки, задачи, тренер и десять соперников, а играть можно по сети или с программой чтения с экрана.</p>
    <p xml:lang="zh">两款游戏都适合七岁及以上的玩家，都有课程、谜题、教练和十位对手，可以联网玩，也支持读屏软件。</p>
  </description>

  <launchable type="desktop-id">slide-stop.desktop</launchable>
  <provides>
    <binary>slide-stop</binary>
    <binary>slide5-tui</binary>
    <binary>cantstop-tui</binary>
    <binary>slide5</binary>
    <binary>cantstop</binary>
  </provides>
  <categories>
    <category>Game</category>
    <category>BoardGame</category>
  </categories>
  <recommends>
    <control>keyboard</control>
  </recommends>
  <supports>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.1.0" date="2027-01-02"/>
    <release version="1.0.0" date="2027-01-01"/>
  </releases>
</component>
