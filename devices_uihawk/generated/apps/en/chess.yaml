app: Rookery;Quiet Gambit
screen: games
has:
  - form: New game;Start game
    icon: add
    at: floating
    adds: game
    submit: Play;Start
    has:
      - field: Title;Game name
        values: [Rematch, Endgame drill, Friday blitz]
      - field: Opponent
        values: [Yusuf, Greta Holm, Computer]
      - choice: Play as;My colour
        options: {White: [], Black: [], Random: []}
    wants: ["start a game against {Opponent}", "I'll take {Play as} against {Opponent}", "begin {Title} versus {Opponent} playing {Play as}"]
  - list: game
    columns: [Title, Opponent, Result]
    rows: [[Club night round 2, Anton Weiss, 1-0], [Park bench game, Old Milo, 0-1], [League board four, Sana Iqbal, Draw], [Lunch rapid, Dev Raman, 1-0], [Summer open final, Lucia Ferro, Unfinished], [Simul at the library, Oskar Brandt, 0-1]]
    wants: ["open the game {x}", "go through the moves of {x}"]
    search: ["search games for {v}", "find my games matching {v}"]
    edit: {Title: ["rename {x} to {v}", "retitle the game {x} as {v}"], Opponent: ["set the opponent in {x} to {v}", "I played {x} against {v}"], Result: ["change the result of {x} to {v}", "{x} actually ended {v}"]}
    screen: games
    has:
      - action: Analyse;Computer analysis
        wants: ["analyse {x}", "have the engine find my mistakes in {x}"]
      - switch: Rated;Counts for rating
        enable: ["mark {x} as rated", "{x} should affect my rating"]
        disable: ["make {x} unrated", "{x} was just a friendly"]
      - menu: overflow
        has:
          - action: Flip board
            wants: ["flip the board in {x}", "view {x} from the other side"]
          - action: Delete game;Delete
            wants: ["delete the game {x}", "wipe {x} from my records"]
            asks: Delete this game?
            confirm: Delete;Yes
  - menu: overflow
    has:
      - choice: Filter games;Show
        options: {All: [], Wins: [only the games I won], Losses: [only the games where I was beaten], Draws: []}
        wants: ["filter games to {v}", "show me {v}"]
      - choice: Sort by;Order
        options: {Date played: [], Opponent: [order games by who I faced], Number of moves: [rank games by length]}
        wants: ["sort by {v}", "arrange the games by {v}"]
      - form: Import PGN;Load games
        submit: Import;Load
        has:
          - field: File name
            values: [classics.pgn, club_autumn.pgn]
        wants: ["import {File name}", "add the games stored in {File name}"]
      - form: Export PGN;Save games to file
        submit: Export;Save
        has:
          - field: File name
            values: [for_coach.pgn, my-games]
        wants: ["export my games to {File name}", "my coach wants the games in a file named {File name}"]
      - page: Settings;Preferences
        screen: settings
        wants: [open preferences, change the game options]
        has:
          - section: Board
            has:
              - choice: Board theme;Board colours
                options: {Walnut: [I want a wooden board], Marble: [], Green felt: []}
                wants: ["use the {v} board", "change the board to {v}"]
              - switch: Coordinates;Rank and file labels
                enable: [show coordinates, label the edges with letters and numbers]
                disable: [hide coordinates, no letters and numbers round the board]
              - switch: Show legal moves;Move hints
                enable: [display legal moves, mark where a piece can go]
                disable: [hide legal moves, don't show where pieces can go]
              - switch: Highlight last move
                enable: [highlight the last move, mark what my opponent just played]
                disable: [stop highlighting the last move, don't mark the previous move]
          - section: Moves;Play
            has:
              - switch: Always promote to queen;Auto-queen
                enable: [promote to a queen automatically, pawns on the last rank always become queens]
                disable: [turn off auto-queen, let me choose what a pawn becomes]
              - switch: Confirm moves
                enable: [require move confirmation, ask before a move is final]
                disable: [don't confirm moves, play my move straight away]
              - switch: Allow takebacks;Undo allowed
                enable: [permit takebacks, let me undo a blunder]
                disable: [forbid takebacks, a move once made must stand]
          - section: Clock
            has:
              - field: Minutes per side;Starting time
                values: [3, 10, 45]
                wants: ["set {v} minutes per side", "each player starts with {v} minutes"]
              - field: Increment (seconds);Increment
                values: [2, 5, 30]
                wants: ["set the increment to {v}", "add {v} seconds after every move"]
              - switch: Low time warning
                enable: [enable the low time warning, alert me when my clock is nearly out]
                disable: [disable the low time warning, no alarm when my clock runs down]
          - section: Computer;Engine
            has:
              - choice: Strength;Difficulty
                options: {Beginner: [make the computer as weak as possible], Club player: [], Master: [give me the toughest computer]}
                wants: ["set the strength to {v}", "the computer should play like a {v}"]
              - switch: Evaluation bar
                enable: [show the evaluation bar, let me see who is ahead]
                disable: [hide the evaluation, don't reveal who is winning]
      - page: About
        screen: about
        wants: [open About, show information about the app]
        has:
          - page: Engine information;Engine credits
            screen: details
            wants: [view the engine information, which chess engine is inside]
            has:
              - fact: Estimated rating
                values: [2850, 3120]
                wants: [check the engine's estimated rating, what is the engine rated]
                questions: ["What is the engine's estimated rating?"]
