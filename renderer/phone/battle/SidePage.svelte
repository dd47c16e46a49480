<script lang="ts">
  import Message from '../Message.svelte';
</script>

<Message title="A battle" text="Give your orders to the referee." />
