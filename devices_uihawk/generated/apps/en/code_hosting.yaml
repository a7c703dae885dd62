app: Branchyard;Commit Cove
screen: menu
has:
  - page: Repositories;Repos;Projects
    screen: records
    icon: code
    wants: [list the repositories, show the code we host]
    has:
      - form: New repository;Create repo
        screen: form
        icon: add
        adds: repository
        submit: Create repository;Create
        has:
          - field: Name
            values: [tile-server, invoice-parser]
          - field: Description
            values: [Serves map tiles, Reads scanned bills]
          - choice: Visibility
            options: {Public: [], Internal: [], Private: []}
        wants: ["create the repository {Name}", "start a {Visibility} repo called {Name}", "we need a home for {Name}, described as {Description}"]
      - list: repository
        columns: [Name, Description, Default branch, Visibility, Licence]
        rows: [[web-client, Browser front end, main, Public, MIT], [billing-core, Charges and refunds, trunk, Private, Proprietary], [infra-scripts, Server setup, stable, Internal, BSD], [design-tokens, Colours and spacing, main, Public, Apache], [mobile-shell, Phone wrapper, develop, Private, MPL]]
        wants: ["open the repository {x}", "take me to {x}"]
        search: ["search repositories for {v}", "do we host anything matching {v}"]
        edit: {Name: ["rename the repo {x} to {v}", "{x} will be known as {v}"], Description: ["describe {x} as {v}", "change the description of {x} to {v}"], Default branch: ["set the default branch of {x} to {v}", "fresh clones of {x} should land on {v}"], Visibility: ["make {x} {v}", "switch the visibility of {x} to {v}"], Licence: ["license {x} under {v}", "set {x}'s licence to {v}"]}
        screen: details
        has:
          - switch: Require review;Require approval
            detail: Before merging
            enable: ["require reviews on {x}", "nothing merges into {x} without a second pair of eyes"]
            disable: ["stop requiring approval in {x}", "changes to {x} can merge unchecked"]
          - switch: Archived;Read-only
            enable: ["archive {x}", "freeze {x} so nobody can push"]
            disable: ["unarchive {x}", "let people push to {x} again"]
          - section: Danger zone
            has:
              - action: Delete repository;Delete
                wants: ["delete the repository {x}", "destroy {x} and its history"]
                asks: All branches and commits will be lost.
                confirm: Delete;I understand
  - page: Members;People;Collaborators
    screen: people
    icon: people
    wants: [open members, who has access to our code]
    has:
      - form: Invite member;Add collaborator
        icon: add_person
        at: bar
        adds: member
        submit: Send invitation;Invite
        has:
          - field: Username
            values: [pvarga, lumi-k]
          - choice: Role;Access level
            options: {Reader: [], Developer: [], Maintainer: [], Owner: []}
        wants: ["invite {Username}", "{Username} is joining us as a {Role}"]
      - list: member
        columns: [Username, Full name, Role, Team]
        rows: [[nadiaf, Nadia Frey, Owner, Platform], [tkowal, Tomek Kowal, Maintainer, Payments], [ebony-r, Ebony Rusk, Developer, Frontend], [hsato, Haru Sato, Developer, Mobile], [gwynne, Gwyn Ellery, Reader, Design], [obi42, Obi Lanre, Maintainer, Platform]]
        wants: ["view the member {x}", "show {x}'s account"]
        search: ["search members for {v}", "is {v} in our organisation"]
        edit: {Username: ["change the username {x} to {v}", "{x} wants the handle {v}"], Full name: ["set the full name of {x} to {v}", "{x}'s real name is {v}"], Role: ["give {x} the {v} role", "{x} should have {v} rights"], Team: ["move {x} to the {v} team", "{x} works with {v} now"]}
        each:
          - action: Remove;Revoke access
            wants: ["remove the member {x}", "{x} has left, take away their access"]
            asks: Remove this person from the organisation?
            confirm: Remove;Yes
  - page: Webhooks;Hooks
    screen: records
    icon: link
    wants: [show the webhooks, which outside services get told about changes]
    has:
      - form: Add webhook;New hook
        adds: webhook
        submit: Add;Save
        has:
          - field: Name
            values: [Coverage report, Changelog bot]
          - field: Payload URL;Endpoint
            values: [cov.example.com/in, log.example.org/hook]
          - choice: Trigger;Event
            options: {Push: [], Merge: [], Release: [], Comment: []}
        wants: ["add the webhook {Name} pointing at {Payload URL}", "call {Payload URL} on every {Trigger}"]
      - list: webhook
        columns: [Name, Payload URL, Trigger]
        rows: [[Build runner, ci.example.com/run, Push], [Chat notifier, chat.example.org/post, Comment], [Deploy preview, preview.example.net/go, Merge], [Docs rebuild, docs.example.com/make, Release], [Backup mirror, vault.example.org/pull, Push]]
        wants: ["open the webhook {x}", "how is {x} wired up"]
        search: ["search webhooks for {v}", "find the hook matching {v}"]
        edit: {Name: ["rename the webhook {x} to {v}", "call the {x} hook {v}"], Payload URL: ["set the payload URL of {x} to {v}", "{x} should post to {v}"], Trigger: ["trigger {x} on {v}", "{x} should fire at each {v}"]}
        has:
          - switch: Active;Enabled
            enable: ["activate {x}", "let {x} fire again"]
            disable: ["deactivate the webhook {x}", "silence {x} for now"]
          - action: Delete webhook;Delete
            wants: ["delete {x}", "we've retired {x} for good"]
            asks: Delete this webhook?
            confirm: Delete;OK
  - menu: overflow
    has:
      - page: Your profile;Account settings
        screen: edit_profile
        wants: [open my profile, edit my own account]
        has:
          - field: Commit email;Email
            values: [dev@example.com, nadia@example.org]
            wants: ["set my commit email to {v}", "my commits should be credited to {v}"]
          - choice: Diff view;Diff layout
            options: {Unified: [show changes in one column], Split: [show old and new code side by side]}
            wants: ["use the {v} diff view", "display diffs {v}"]
      - action: Sign out;Log out
        wants: [sign out, end my session on this computer]
