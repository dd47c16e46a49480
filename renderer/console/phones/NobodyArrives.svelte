<script lang="ts">
  let { open }: { open: boolean } = $props();
</script>

<details class="card" {open}>
  <summary>If a phone cannot get in</summary>
  <ul class="stack">
    <li><b>A firewall.</b> Let this app accept connections on private networks, and mark this network as private.</li>
    <li>
      <b>Guest Wi-Fi.</b> Guest, club and hotel networks often keep devices apart. Use this laptop’s hotspot, or a phone’s.
    </li>
    <li>
      <b>Another network.</b> Each phone must be on the same Wi-Fi as this laptop, with no VPN. If it has no internet, turn
      mobile data off.
    </li>
  </ul>
</details>

<style>
  summary {
    cursor: pointer;
    font-weight: 600;
  }
  ul {
    margin-top: var(--space-2);
  }
</style>
