app: Tunewell;Spindle
screen: music
has:
  - tab: Songs;Tracks
    screen: music
    icon: music
    wants: [show all songs, browse my music]
    has:
      - action: Shuffle all;Shuffle
        icon: shuffle
        wants: [shuffle everything, play things in random order]
      - list: song
        columns: [Title, Artist, Length]
        rows: [[Paper Boats, June Arden, "3:41"], [Low Tide, The Marlows, "4:05"], [Neon Orchard, Kiko, "2:58"], [Slow Train, Abe Foster, "5:12"], [Amber, Velvet Hours, "3:27"]]
        wants: ["open the song {x}", "who sings {x}"]
        search: ["search music for {v}", "do I own anything by {v}"]
        edit: {Artist: ["set the artist of {x} to {v}", "{x} is really by {v}"]}
        each:
          - action: Play
            icon: play
            wants: ["play {x}", "I want to hear {x}"]
        screen: music
        has:
          - switch: Like;Favourite
            enable: ["like {x}", "I adore {x}"]
            disable: ["unlike {x}", "I've gone off {x}"]
          - choice: Add to playlist
            options: {Running: [], Dinner: [], Focus: []}
            wants: ["add {x} to {v}", "{x} would suit my {v} mix"]
          - menu: overflow
            has:
              - action: Play next;Queue next
                wants: ["queue {x} next", "after this one I want {x}"]
              - action: Set as ringtone
                wants: ["make {x} my ringtone", "calls should sound like {x}"]
  - tab: Playlists;Mixes
    screen: music
    icon: playlist
    wants: [show my playlists, see the mixes I made]
    has:
      - form: New playlist;Create playlist
        icon: add
        at: floating
        adds: playlist
        submit: Create
        has:
          - field: Name;Title
            values: [Road trip, Rainy days]
          - field: Description
            values: [Songs for the long drive north., Nothing with drums.]
        wants: ["create the playlist {Name}", "start a mix {Name} described as {Description}"]
      - list: playlist
        columns: [Name, Songs]
        rows: [[Running, 42], [Dinner, 27], [Focus, 63], [Kids, 18], [Nineties, 90]]
        wants: ["open the playlist {x}", "what's on {x}"]
        edit: {Name: ["rename {x} to {v}", "call {x} {v} from now on"]}
        has:
          - action: Export;Save as M3U
            wants: ["export {x}", "I need {x} as a file"]
          - action: Delete
            icon: delete
            wants: ["delete the playlist {x}", "I'm tired of {x}, scrap it"]
            asks: Delete this playlist?
            confirm: Delete
  - tab: Now playing;Player
    screen: music
    icon: headphones
    wants: [open the player, what am I hearing]
    has:
      - action: Pause
        icon: pause
        wants: [pause the music, quiet for a moment]
      - action: Next;Skip
        icon: next
        wants: [skip this track, I don't like this one]
      - choice: Repeat;Loop
        icon: repeat
        options: {None: [], One: [play this song over and over], All: [start again when the queue ends]}
        wants: ["set repeat to {v}", "loop {v}"]
  - menu: overflow
    has:
      - choice: Sleep timer
        options: {15 minutes: [], 30 minutes: [], 1 hour: []}
        wants: ["set a sleep timer for {v}", "stop the music in {v}"]
      - page: Settings;Preferences
        screen: settings
        wants: [open music settings, adjust the player]
        has:
          - page: Audio;Sound
            screen: sound
            wants: [open audio options, change how things sound]
            has:
              - choice: Equaliser;EQ preset
                options: {Flat: [], Bass boost: [I want more thump], Vocal: [bring the singing forward]}
                wants: ["set the equaliser to {v}", "use the {v} sound"]
              - switch: Crossfade
                enable: [turn on crossfade, blend each song into the next]
                disable: [turn off crossfade, let songs end cleanly]
              - switch: Normalise volume;Even loudness
                enable: [normalise the volume, some songs are far louder than others]
                disable: [stop normalising, leave loudness as recorded]
          - switch: Pause on disconnect;Pause when unplugged
            enable: [pause on disconnect, don't blare if my earbuds drop out]
            disable: [don't pause on disconnect, carry on through the speaker]
          - section: Library
            has:
              - action: Rescan;Scan media
                wants: [rescan the library, my new albums are missing]
                says: Scanning
              - field: Music folder
                values: [/Music, /sdcard/Albums]
                wants: ["set the music folder to {v}", "my tracks live in {v}"]
              - fact: Total songs;Library size
                values: [1482, 356]
                wants: [check the library size, count my tracks]
                questions: ["How many songs do I have?"]
          - page: Lock screen;Controls
            screen: display
            wants: [open lock screen options, change what shows while my phone sleeps]
            has:
              - switch: Album art;Show artwork
                enable: [show album art, I like seeing the covers]
                disable: [hide album art, leave my wallpaper alone]
              - switch: Lyrics;Show lyrics
                enable: [show lyrics, I want to sing along]
                disable: [hide lyrics, the words distract me]
              - choice: Shake action;On shake
                options: {Nothing: [], Skip: [], Pause: []}
                wants: ["set the shake action to {v}", "jiggling the phone should do {v}"]
          - action: Clear play counts;Reset statistics
            wants: [clear play counts, forget what I listen to most]
