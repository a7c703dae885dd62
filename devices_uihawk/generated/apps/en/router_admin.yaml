app: Linkbox;Airgate Router
screen: network
has:
  - fact: Uptime;Running for
    values: [12 days, 3 h 40 min]
    wants: [check the uptime, see how long since the last restart]
    questions: ["How long has the router been up?"]
  - page: Wireless;Wi-Fi
    screen: network
    icon: wifi
    wants: [open wireless options, see how the Wi-Fi is set up]
    has:
      - field: SSID;Network name
        values: [Maple House, attic-net]
        wants: ["set the SSID to {v}", "our Wi-Fi should be called {v}"]
      - field: Passphrase;Password
        values: [plum-Tree-408, Otter7river]
        wants: ["change the Wi-Fi password to {v}", "people should join with {v}"]
      - switch: Guest network;Guest Wi-Fi
        enable: [enable the guest network, visitors need their own way online]
        disable: [disable the guest network, the visitors have gone home]
      - page: Advanced;Radio
        screen: network
        wants: [open advanced wireless options, fine-tune the signal]
        has:
          - choice: Channel
            options: {Auto: [let it pick the clearest frequency], "1": [], "6": [], "11": []}
            wants: ["set the channel to {v}", "broadcast on {v}"]
          - choice: Tx power;Transmit power
            options: {Low: [], Medium: [], High: [the signal doesn't reach the garden]}
            wants: ["set transmit power to {v}", "signal strength should be {v}"]
          - switch: Hide SSID;Hidden network
            enable: [hide the SSID, neighbours shouldn't see our network]
            disable: [unhide the SSID, our network should show up in lists]
          - switch: WPS
            enable: [enable WPS, let me pair the printer by button]
            disable: [disable WPS, no push-button pairing]
  - page: Clients;Connected devices
    screen: devices
    wants: [show connected clients, who is on my network]
    has:
      - list: client
        columns: [Name, IP, Link]
        rows: [[Study laptop, 192.168.1.21, 5 GHz], [Lounge TV, 192.168.1.34, Cable], [Kids tablet, 192.168.1.40, 2.4 GHz], [Printer, 192.168.1.52, 2.4 GHz], [Game console, 192.168.1.67, Cable]]
        wants: ["open {x}", "how is the {x} connected"]
        edit: {Name: ["rename {x} to {v}", "list the {x} as {v}"]}
        each:
          - switch: Block;Pause internet
            enable: ["block the {x}", "take the {x} offline"]
            disable: ["unblock the {x}", "let the {x} back online"]
        screen: devices
        has:
          - action: Reserve IP;Static lease
            wants: ["reserve the IP of the {x}", "the {x} should always keep its address"]
          - field: Speed limit;Max Mbps
            values: ["2.5", "50"]
            wants: ["limit the {x} to {v} Mbps", "the {x} hogs the line, hold it at {v}"]
  - page: Port forwarding;Virtual servers
    screen: network
    wants: [open port forwarding, see what is reachable from outside]
    has:
      - form: Add rule;New rule
        icon: add
        adds: rule
        submit: Apply;Save
        has:
          - field: Name
            values: [Photo server, Voice chat]
          - field: Port
            values: ["8443", "5062"]
          - choice: Protocol
            options: {TCP: [], UDP: []}
        wants: ["add a {Protocol} rule {Name} on port {Port}", "{Name} needs {Port} let through"]
      - list: rule
        columns: [Name, Port]
        rows: [[Web, "8080"], [Games, "27015"], [Camera, "8554"], [Backup, "8730"], [VPN, "1194"]]
        wants: ["open the {x} rule", "see how {x} is forwarded"]
        edit: {Port: ["change the {x} port to {v}", "{x} listens on {v} now"]}
        each:
          - action: Delete;Remove
            icon: delete
            wants: ["delete the {x} rule", "{x} needn't be reachable any more"]
  - page: Network;LAN and WAN
    screen: network
    wants: [open network options, see how addresses are handled]
    has:
      - field: DNS;Primary DNS
        values: [192.0.2.53, 198.51.100.7]
        wants: ["set DNS to {v}", "resolve names through {v}"]
      - switch: DHCP;DHCP server
        enable: [enable DHCP, hand out addresses automatically]
        disable: [disable DHCP, another box hands out addresses]
      - switch: UPnP
        enable: [enable UPnP, let games open ports by themselves]
        disable: [disable UPnP, apps mustn't open ports by themselves]
      - fact: WAN IP;Public address
        values: [203.0.113.18, 203.0.113.204]
        wants: [check the WAN IP, see how we appear to the internet]
        questions: ["What is the public IP address?"]
  - page: System;Administration
    screen: settings
    icon: settings
    wants: [open system options, look after the box itself]
    has:
      - form: Admin password;Change login
        screen: password
        submit: Apply;Save
        has:
          - field: Old;Current password
            values: [setup-1234, Fern22gate]
          - field: New;New password
            values: [Copper-kite9, lamp64Harbor]
        wants: ["change the admin password from {Old} to {New}", "this panel should open with {New} rather than {Old}"]
      - switch: LEDs;Indicator lights
        enable: [turn the LEDs on, I want to see the blinking again]
        disable: [turn the LEDs off, the blinking keeps me awake]
      - page: Maintenance;Firmware and backup
        screen: storage
        wants: [open maintenance, see upkeep tools]
        has:
          - action: Check for updates;Update
            wants: [check for updates, see if newer software exists]
          - action: Backup config;Save settings
            wants: [back up the config, keep a copy of this setup]
          - action: Factory reset;Restore defaults
            wants: [do a factory reset, make it as it came out of the box]
            asks: All settings will be lost.
            confirm: Continue;OK
  - action: Reboot;Restart
    icon: power
    at: bar
    wants: [reboot the router, turn it off and on again]
    asks: The connection will drop briefly.
    confirm: OK;Yes
