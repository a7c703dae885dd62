app: Burrowlink;Veilway VPN
screen: network
has:
  - list: profile
    columns: [Name, Server, Port]
    rows: [[Head office, hq.example.com, 1194], [Home router, home.example.net, 51820], [Campus, uni.example.org, 443], [Oslo relay, no1.example.net, 8443], [Test lab, lab.example.com, 4500]]
    wants: ["open the profile {x}", "see how {x} is set up"]
    search: ["search profiles for {v}", "do I have a tunnel for {v}"]
    edit: {Name: ["rename the profile {x} to {v}", "{x} should be listed as {v}"], Server: ["set the server of {x} to {v}", "{x} has moved to the host {v}"], Port: ["change the port of {x} to {v}", "{x} now listens on {v}"]}
    each:
      - switch: Connected;Active
        enable: ["connect to {x}", "send my traffic through {x}"]
        disable: ["disconnect {x}", "drop the tunnel to {x}"]
    screen: network
    has:
      - switch: Default profile;Use by default
        enable: ["make {x} the default", "{x} should be my usual tunnel"]
        disable: ["unset {x} as default", "{x} is no longer my usual tunnel"]
      - action: Delete profile;Remove
        wants: ["delete the profile {x}", "{x} was shut down, remove it"]
        asks: Delete this profile?
        confirm: Delete;Remove
  - menu: overflow
    has:
      - choice: Sort profiles;Sort
        options: {Name: [profiles from A to Z], Latency: [put the quickest servers first], Last used: []}
        wants: ["sort profiles by {v}", "order my tunnels by {v}"]
      - form: Import configuration;Import from file
        submit: Import
        has:
          - field: File name;Config file
            values: [branch.conf, contractor-eu.conf]
        wants: ["import {File name}", "IT sent me {File name}, load it"]
      - form: Export profiles
        submit: Export
        has:
          - field: File name
            values: [tunnels.zip, vpn_setup]
        wants: ["export the profiles to {File name}", "save my tunnels in a file called {File name}"]
      - page: Connection log;Log
        screen: history
        wants: [open the log, see why the connection dropped]
        has:
          - action: Clear log
            wants: [clear the log, wipe the connection records]
      - page: Settings
        screen: settings
        wants: [open settings, adjust the VPN options]
        has:
          - section: Connection
            has:
              - switch: Connect on boot;Start with device
                enable: [connect on boot, bring the tunnel up when the phone starts]
                disable: [don't connect on boot, stay offline after a restart]
              - switch: Reconnect automatically;Auto-reconnect
                enable: [enable automatic reconnection, try again whenever the link drops]
                disable: [turn off auto-reconnect, don't retry after a drop]
              - choice: Transport;Protocol
                options: {Automatic: [let the app pick the protocol], UDP: [], TCP: []}
                wants: ["set the transport to {v}", "tunnel over {v}"]
              - field: Timeout (seconds);Connection timeout
                values: [15, 40, 90]
                wants: ["set the timeout to {v}", "give up connecting after {v} seconds"]
              - field: Trusted Wi-Fi;Trusted network
                values: [Maple House, Studio-5G]
                wants: ["trust the network {v}", "no tunnel is needed on the Wi-Fi {v}"]
          - section: Protection;Security
            has:
              - switch: Kill switch;Block traffic without VPN
                enable: [activate the kill switch, cut the internet if the tunnel fails]
                disable: [deactivate the kill switch, let me browse when the VPN is down]
              - switch: Allow local network;LAN access
                enable: [allow LAN access, I need my home printer while connected]
                disable: [block the local network, keep nearby devices unreachable]
              - switch: Block ads and trackers;Ad filter
                enable: [block ads, filter out advertising]
                disable: [turn off ad blocking, let adverts through]
              - field: Custom DNS;DNS server
                values: [192.0.2.53, 198.51.100.8]
                wants: ["set DNS to {v}", "resolve names with {v}"]
          - section: Advanced
            has:
              - field: MTU;Packet size
                values: [1280, 1380, 1420]
                wants: ["change the MTU to {v}", "packets should be at most {v} bytes"]
              - switch: IPv6
                enable: [enable IPv6, carry version 6 traffic too]
                disable: [disable IPv6, stick to IPv4 only]
              - choice: Log level;Logging
                options: {Errors only: [log nothing but failures], Normal: [], Verbose: [log as much detail as possible]}
                wants: ["set the log level to {v}", "logging should be {v}"]
              - switch: Speed in notification
                enable: [show speed in the notification, let me see throughput in the shade]
                disable: [hide the speed readout, no transfer rates in the notification]
      - page: About
        screen: about
        wants: [open About, who provides this client]
        has:
          - page: Security audit;Audit report
            screen: terms
            wants: [read the audit, was this app independently checked]
            has:
              - fact: Auditor
                values: [Greywall Labs, Tessel Assurance]
                wants: [look up the auditor, which firm did the audit]
                questions: ["Who audited the app?"]
  - form: Add profile;New tunnel
    icon: add
    at: floating
    adds: profile
    submit: Save
    has:
      - field: Name;Profile name
        values: [Warehouse, Lisbon relay, Parents]
      - field: Server;Host
        values: [gw.example.org, pt2.example.net]
      - field: Port
        values: [1195, 993]
    wants: ["add a profile {Name} for {Server}", "set up {Name} with server {Server} on port {Port}"]
