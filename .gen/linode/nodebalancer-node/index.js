"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.NodebalancerNode = void 0;
const cdktf = require("cdktf");
class NodebalancerNode extends cdktf.TerraformResource {
    static generateConfigForImport(scope, importToId, importFromId, provider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "linode_nodebalancer_node", importId: importFromId, provider });
    }
    constructor(scope, id, config) {
        super(scope, id, {
            terraformResourceType: 'linode_nodebalancer_node',
            terraformGeneratorMetadata: {
                providerName: 'linode'
            },
            provider: config.provider,
            dependsOn: config.dependsOn,
            count: config.count,
            lifecycle: config.lifecycle,
            provisioners: config.provisioners,
            connection: config.connection,
            forEach: config.forEach
        });
        this._address = config.address;
        this._configId = config.configId;
        this._label = config.label;
        this._mode = config.mode;
        this._nodebalancerId = config.nodebalancerId;
        this._weight = config.weight;
    }
    get address() {
        return this.getStringAttribute('address');
    }
    set address(value) {
        this._address = value;
    }
    get addressInput() {
        return this._address;
    }
    get configId() {
        return this.getNumberAttribute('config_id');
    }
    set configId(value) {
        this._configId = value;
    }
    get configIdInput() {
        return this._configId;
    }
    get id() {
        return this.getStringAttribute('id');
    }
    get label() {
        return this.getStringAttribute('label');
    }
    set label(value) {
        this._label = value;
    }
    get labelInput() {
        return this._label;
    }
    get mode() {
        return this.getStringAttribute('mode');
    }
    set mode(value) {
        this._mode = value;
    }
    resetMode() {
        this._mode = undefined;
    }
    get modeInput() {
        return this._mode;
    }
    get nodebalancerId() {
        return this.getNumberAttribute('nodebalancer_id');
    }
    set nodebalancerId(value) {
        this._nodebalancerId = value;
    }
    get nodebalancerIdInput() {
        return this._nodebalancerId;
    }
    get status() {
        return this.getStringAttribute('status');
    }
    get weight() {
        return this.getNumberAttribute('weight');
    }
    set weight(value) {
        this._weight = value;
    }
    resetWeight() {
        this._weight = undefined;
    }
    get weightInput() {
        return this._weight;
    }
    synthesizeAttributes() {
        return {
            address: cdktf.stringToTerraform(this._address),
            config_id: cdktf.numberToTerraform(this._configId),
            label: cdktf.stringToTerraform(this._label),
            mode: cdktf.stringToTerraform(this._mode),
            nodebalancer_id: cdktf.numberToTerraform(this._nodebalancerId),
            weight: cdktf.numberToTerraform(this._weight),
        };
    }
    synthesizeHclAttributes() {
        const attrs = {
            address: {
                value: cdktf.stringToHclTerraform(this._address),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            config_id: {
                value: cdktf.numberToHclTerraform(this._configId),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            label: {
                value: cdktf.stringToHclTerraform(this._label),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            mode: {
                value: cdktf.stringToHclTerraform(this._mode),
                isBlock: false,
                type: "simple",
                storageClassType: "string",
            },
            nodebalancer_id: {
                value: cdktf.numberToHclTerraform(this._nodebalancerId),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
            weight: {
                value: cdktf.numberToHclTerraform(this._weight),
                isBlock: false,
                type: "simple",
                storageClassType: "number",
            },
        };
        return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined));
    }
}
exports.NodebalancerNode = NodebalancerNode;
NodebalancerNode.tfResourceType = "linode_nodebalancer_node";
